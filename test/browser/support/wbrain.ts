import { expect } from '@playwright/test';
import { deal } from '../../../src/games/wbrain/rules/board.ts';
import { seededChance } from '../../../src/lib/chance.ts';
import type { App } from './app.ts';

export const squares = (app: App) => app.page.locator('[data-square]');
export const news = (app: App) => app.page.locator('.wbrain-screen_note').getByRole('status');
export const remark = (app: App) => app.page.locator('.wbrain-screen_remark p');
export const size = (app: App) => app.page.getByRole('button', { name: /change rows/ });

async function read(app: App, part: RegExp) {
  const names = await squares(app).evaluateAll((all) => all.map((one) => one.getAttribute('aria-label') ?? ''));
  return names.map((name) => part.exec(name.replace('empty', '0'))?.[1]).join('');
}
export const goalOf = (app: App) => read(app, /goal (\d)/);
export const expectGrid = (app: App, digits: string) => expect.poll(() => read(app, /: (\d)/)).toBe(digits);

export async function open(app: App, route: string) {
  await app.open(route);
  await expect(squares(app).first()).toBeEnabled();
}

export async function play(app: App, moves: number[]) {
  for (const square of moves) await squares(app).nth(square).tap({ force: true });
}

/** The squares that solve a Monday's daily, which is 4 × 4 at level 0. */
export function dailyOrder(monday: string) {
  return deal({ rows: 4, cols: 4, level: 0 }, seededChance(`daily-${monday}`)).order;
}
