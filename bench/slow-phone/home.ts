import { range } from '../../src/lib/numbers.ts';
import type { App } from '../../test/browser/support/app.ts';
import { median } from '../support/figures.ts';
import { onPhone } from '../support/on-phone.ts';
import { slowDown, slowNetwork } from './throttle.ts';

const LOADS = 7;

/** Runs in the page. The disks get their listeners as they are made, so one that shows also answers. */
function noteUsable(): void {
  const labels = [...document.querySelectorAll<HTMLImageElement>('.home_floppy img')];
  const isUsable = labels.length > 0 && labels.every((label) => label.naturalWidth > 0);
  // The timer fires once this frame has been painted.
  if (isUsable) setTimeout(() => Object.assign(window, { usableAt: performance.now() }));
  else requestAnimationFrame(noteUsable);
}

async function timeToHome(app: App): Promise<number> {
  await app.open();
  return Number(await (await app.page.waitForFunction(() => Reflect.get(window, 'usableAt'))).jsonValue());
}

function visitTwice(): Promise<{ firstVisit: number; cached: number }> {
  return onPhone(
    async (app) => {
      await app.page.addInitScript(noteUsable);
      await slowNetwork(await slowDown(app.page));
      const firstVisit = await timeToHome(app);
      await app.page.getByText('Ready to play offline').waitFor();
      return { firstVisit, cached: await timeToHome(app) };
    },
    { serviceWorkers: 'allow' },
  );
}

export async function timesToHome(): Promise<{ firstVisit: number; cached: number }> {
  const rounds = [];
  for (const _ of range(LOADS)) rounds.push(await visitTwice());
  return {
    firstVisit: median(rounds.map(({ firstVisit }) => firstVisit)),
    cached: median(rounds.map(({ cached }) => cached)),
  };
}
