// How the tests reach a screen. The sweep of sizes visits scenes; axe and the check for clipped text follow tours.
import type { App } from '../support/app.ts';

type Step = string | ((app: App) => Promise<unknown>);

export interface Scene {
  /** A route, a button's name, or anything else to do. The scene goes on from the one before it. */
  steps: Step[];
  /** A selector of something that is there once the scene is. */
  shows: string;
  /** The board or view that must keep a useful size. By default the board's squares, and null for a menu or sheet. */
  field?: string | null;
}

export async function enter(app: App, { steps, shows }: Scene) {
  for (const step of steps) {
    if (typeof step !== 'string') await step(app);
    else if (step.startsWith('#')) await app.open(step);
    else await app.button(step).tap();
  }
  await app.page.locator(shows).first().waitFor();
}

export const squares =
  (...places: number[]) =>
  async (app: App) => {
    for (const place of places) await app.page.locator('[data-square]').nth(place).tap({ force: true });
  };

/** A tour calls it with the name of what is on show. */
export type See = (screen: string) => Promise<void>;

export const square = (app: App, name: string) => app.page.locator(`[aria-label="${name}"], [aria-label^="${name}:"]`);
export const heading = (app: App, name: string | RegExp) => app.page.getByRole('heading', { name }).first().waitFor();

export async function inDialog(app: App, see: See, button: string, screen = button) {
  await app.button(button).tap();
  await app.page.getByRole('dialog').waitFor();
  await app.page.evaluate(() => document.querySelector('dialog details')?.setAttribute('open', ''));
  await see(screen.toLowerCase());
  await app.button('Close').tap();
  await app.page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function throughMenu(app: App, see: See) {
  await app.page.locator('.panel_panel').waitFor();
  await see('menu');
  await inDialog(app, see, 'Options');
  await inDialog(app, see, 'Help');
}

export const titleScene = (game: string): Scene => ({
  steps: [(app) => app.openTitle(game)],
  shows: '.title-card_card',
  field: null,
});
