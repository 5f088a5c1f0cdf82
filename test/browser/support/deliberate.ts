// The app refuses a tap on what has just appeared where the last one fell. A test's taps are meant, so they wait.
import type { BrowserContext, Locator, Page } from '@playwright/test';
import { DOUBLE_TAP } from '../../../src/input/double-tap.ts';

/** Runs in the page. Repeated taps on one button or one board never wait, so that tests notice if those are refused. */
function watchTaps(doubleTap: typeof DOUBLE_TAP) {
  // What is about to be tapped may still be moving.
  const near = doubleTap.px + 24;
  const controlOf = (element) => element?.closest('[data-board]') ?? element?.closest('button, a, label') ?? element;
  const wordsOf = (control) => (control.ariaLabel ?? control.textContent).replace(/\P{L}/gu, '');
  // Taken now, before a test can stop the page's clock.
  const { performance, setTimeout } = window;
  const last = { x: 0, y: 0, control: null, words: '', upAt: -Infinity };

  function noteDown({ isTrusted, clientX, clientY, target }: PointerEvent) {
    const control = controlOf(target);
    if (isTrusted) Object.assign(last, { x: clientX, y: clientY, control, words: wordsOf(control) });
  }

  function isTooSoon(element: Element, point?: { x: number; y: number }) {
    const box = element.getBoundingClientRect();
    const { x, y } = point ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const control = controlOf(element);
    const isSame = control === last.control && wordsOf(control) === last.words;
    const mayScroll = box.height === 0 || box.top < 0 || box.bottom > innerHeight || element.closest('dialog');
    const isNear = Math.hypot(x - last.x, y - last.y) <= near || (!point && mayScroll);
    return !isSame && isNear && performance.now() - last.upAt <= doubleTap.ms;
  }

  async function untilDeliberate(target: Element | { x: number; y: number }) {
    const tooSoon = () =>
      target instanceof Element
        ? isTooSoon(target)
        : isTooSoon(document.elementFromPoint(target.x, target.y) ?? document.body, target);
    while (tooSoon()) await new Promise((resolve) => setTimeout(resolve, 20));
  }

  addEventListener('pointerdown', noteDown, true);
  addEventListener('pointerup', () => Object.assign(last, { upAt: performance.now() }), true);
  // A tap that was refused does not make its target familiar.
  addEventListener('pointercancel', () => Object.assign(last, { control: null }), true);
  Object.assign(window, { untilDeliberate });
}

const wait = (target) => globalThis.untilDeliberate?.(target);

export function untilDeliberate(page: Page, point: { x: number; y: number }) {
  return page.evaluate(wait, point);
}

const patched = new WeakSet<Locator>();

/** From here on, every locator's tap or click waits until it cannot be taken for the second half of a double tap. */
export async function tapDeliberately(context: BrowserContext, page: Page) {
  await context.addInitScript(watchTaps, DOUBLE_TAP);
  const locators: Locator = Object.getPrototypeOf(page.locator('html'));
  if (patched.has(locators)) return;
  patched.add(locators);
  for (const action of ['tap', 'click', 'check', 'uncheck', 'setChecked']) {
    const act = locators[action];
    locators[action] = async function (this: Locator, ...options) {
      await this.evaluate(wait, undefined, { timeout: options.at(-1)?.timeout });
      return act.apply(this, options);
    };
  }
}
