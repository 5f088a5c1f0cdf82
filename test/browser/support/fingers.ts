import { setTimeout as delay } from 'node:timers/promises';
import type { CDPSession, Locator, Page } from '@playwright/test';
import { untilDeliberate } from './deliberate.ts';

export interface Point {
  x: number;
  y: number;
}

type Target = Point | Locator;

const TAP_MS = 30;
const nothing = async (): Promise<unknown> => undefined;

export async function middleOf(target: Target): Promise<Point> {
  if ('x' in target) return target;
  await target.waitFor();
  const box = await target.boundingBox();
  if (!box) throw new Error('The element is not on screen.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touches, any number at once, through the DevTools protocol. Each finger has a number. */
export class Fingers {
  private readonly page: Page;
  private readonly devtools: CDPSession;
  private readonly touching = new Map<number, Point>();

  constructor(page: Page, devtools: CDPSession) {
    this.page = page;
    this.devtools = devtools;
  }

  static async on(page: Page) {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  async down(id: number, target: Target) {
    this.touching.set(id, await middleOf(target));
    await this.send('touchStart');
  }

  /** Moves one or more fingers together: `move({ 1: to, 2: to })`. */
  async move(targets: Record<number, Target>, steps = 4) {
    const paths = await Promise.all(
      Object.entries(targets).map(async ([id, target]) => ({
        id: Number(id),
        from: this.touching.get(Number(id)) as Point,
        to: await middleOf(target),
      })),
    );
    for (let step = 1; step <= steps; step++) {
      for (const { id, from, to } of paths) {
        const share = step / steps;
        this.touching.set(id, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      }
      await this.send('touchMove');
    }
  }

  async up(id: number) {
    const touchPoints = [{ id, ...(this.touching.get(id) as Point) }];
    this.touching.delete(id);
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
  }

  /** The system takes every touch away, as a call or an edge gesture does. */
  async cancel() {
    this.touching.clear();
    await this.send('touchCancel');
  }

  async tap(target: Target, id = 9) {
    await untilDeliberate(this.page, await middleOf(target));
    await this.down(id, target);
    await this.up(id);
  }

  /**
   * The second tap lands `gapMs` after the first has lifted, by the events' own times, however busy the machine is.
   * `between` runs before it lands, and `during` before it lifts.
   */
  async doubleTap(target: Target, { gapMs = 150, by = { x: 0, y: 0 }, between = nothing, during = nothing } = {}) {
    await untilDeliberate(this.page, await middleOf(target));
    const first = await middleOf(target);
    const second = { x: first.x + by.x, y: first.y + by.y };
    const start = Date.now();
    const touch = async (type: 'touchStart' | 'touchEnd', point: Point, ms: number) => {
      await delay(Math.max(0, start + ms - Date.now()));
      const timestamp = (start + ms) / 1000;
      await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [point], timestamp });
    };
    await Promise.all([touch('touchStart', first, 0), touch('touchEnd', first, TAP_MS)]);
    await between();
    await Promise.all([
      touch('touchStart', second, TAP_MS + gapMs),
      during().then(() => touch('touchEnd', second, 2 * TAP_MS + gapMs)),
    ]);
  }

  /** Sent without waiting between its steps, so that it is quick on a busy machine too. */
  async swipe(from: Target, by: Point) {
    const start = await middleOf(from);
    const along = (share: number) => [{ id: 8, x: start.x + by.x * share, y: start.y + by.y * share }];
    await Promise.all([
      this.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: along(0) }),
      this.devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: along(0.5) }),
      this.devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: along(1) }),
      this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ]);
  }

  async pinch(target: Target, fromGap: number, toGap: number) {
    const { x, y } = await middleOf(target);
    await this.down(6, { x: x - fromGap / 2, y });
    await this.down(7, { x: x + fromGap / 2, y });
    await this.move({ 6: { x: x - toGap / 2, y }, 7: { x: x + toGap / 2, y } }, 8);
    await this.up(6);
    await this.up(7);
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchCancel') {
    const touchPoints = [...this.touching].map(([id, point]) => ({ id, ...point }));
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
