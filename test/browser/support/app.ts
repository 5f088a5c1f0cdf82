import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { readPicture, readRecords } from './in-page.ts';
import { recordsOfGame, savedGamesIn } from './saves.ts';

async function saveVersionOf(id: string): Promise<number> {
  const { game } = await import(`../../../src/games/${id}/game.ts`);
  return game.save.version;
}

/** The built app in one tab, as a test sees it. */
export class App {
  readonly page: Page;
  readonly url: string;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
  }

  /** Loads the page afresh, even if only the route differs. */
  async open(route = '') {
    const [address] = (this.url + route).split('#');
    if (this.page.url().split('#')[0] === address) await this.page.goto('about:blank');
    await this.page.goto(this.url + route);
  }

  /** Takes a disk from the box, as far as its title card. */
  async openTitle(game: string) {
    await this.open();
    await this.page.locator(`a[href="#/${game}"]`).tap();
    await this.page.locator('.title-card_card').waitFor();
  }

  /** By its whole name, or by the part before a colon. */
  button(name: string) {
    return this.page.getByRole('button', { name: new RegExp(`^${name}(:|$)`) }).first();
  }

  readout(label: string) {
    return this.page.getByLabel(label, { exact: true }).first();
  }

  /** Every record in the database, by key. */
  records() {
    return this.page.evaluate(readRecords);
  }

  /** Writes records from a page of the same origin that is not the app. Open the app afterwards. */
  async store(records: Record<string, unknown>) {
    await this.page.goto(`${this.url}manifest.webmanifest`);
    await this.page.evaluate(async (entries) => {
      const opening = indexedDB.open('diskbox');
      opening.onupgradeneeded = () => opening.result.createObjectStore('records');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('records', 'readwrite');
      for (const [key, value] of entries) transaction.objectStore('records').put(value, key);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    }, Object.entries(records));
  }

  /** Stores a game of the player's own, such as one made by the rules in the test. */
  async storeGame(game: string, mode: string, state: unknown, more: Record<string, unknown> = {}) {
    const version = await saveVersionOf(game);
    await this.store({ ...recordsOfGame(game, state, { version, origin: { kind: 'own', mode } }), ...more });
  }

  /** The latest first. */
  async savedGames(game: string) {
    return savedGamesIn(await this.records(), game);
  }

  /** The state of the latest saved game, or the latest of one kind. A game against the clock saves each second, so poll this. */
  async saved(game: string, kind?: string) {
    return (await this.savedGames(game)).find(({ origin }) => !kind || origin.kind === kind)?.state;
  }

  /** Changes the state of the latest saved game. Open the app afterwards. */
  async changeSaved(game: string, change: object) {
    await this.store({});
    const [{ id, state }] = await this.savedGames(game);
    const whole = { version: await saveVersionOf(game), state: { ...state, ...change } };
    await this.store({ [`states/${game}/${id}/00009000`]: { version: 1, data: { whole } } });
  }

  picture() {
    return this.page.evaluate(readPicture);
  }

  async expectDrawn() {
    await expect.poll(async () => (await this.picture()).colours).toBeGreaterThan(8);
  }

  /** As a switch of apps does. A headless page cannot really be hidden. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  }

  /** What axe finds, by all its rules or by some. */
  async violations(rules?: string[]) {
    // Text that is still fading in has too little contrast.
    await this.page.evaluate(() => {
      const ending = document.getAnimations().filter((one) => one.effect?.getTiming().iterations !== Infinity);
      for (const animation of ending) animation.finish();
    });
    const axe = new AxeBuilder({ page: this.page }).options({ resultTypes: ['violations'] }).setLegacyMode();
    const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  }

  async expectAccessible() {
    expect(await this.violations()).toEqual([]);
  }
}
