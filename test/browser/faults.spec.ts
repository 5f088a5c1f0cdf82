import { text } from 'node:stream/consumers';
import { quiet } from '../games/invaders/stage.ts';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';
import { doomed, openQuietGame, play } from './support/invaders.ts';
import { recordsOfGame } from './support/saves.ts';

const SLOT = 'saves/invaders/main';
const notSaving = (page) => page.getByText('Nothing is being saved');
const slotWith = (state, version = 1) => ({
  version: 1,
  data: {
    holder: 'test',
    replaced: null,
    current: { id: 'stored', link: null, time: 1, begun: true, snapshot: { version, state } },
  },
});

const scoreOf = async (app) => Number(await app.readout('Score').textContent());

async function scoreTen(app) {
  const before = await scoreOf(app);
  await app.page.keyboard.press('Space');
  await expect(app.readout('Score')).toHaveText(String(before + 10));
}

/** In a game that really marches, one shot may miss. So this fires until it scores, and pauses. */
async function scoreAndPause(app) {
  await play(app);
  await app.page.keyboard.press('ArrowLeft');
  await app.page.keyboard.down('Space');
  await expect(app.readout('Score')).not.toHaveText('0');
  await app.page.keyboard.up('Space');
  await app.button('Pause').tap();
  await app.button('Play').waitFor();
}

test('a page that is killed with no event resumes', async ({ app, page, context }) => {
  await openQuietGame(app);
  await play(app);
  await scoreTen(app);
  await expect.poll(() => app.saved('invaders')).toMatchObject({ score: 10 });
  const devtools = await context.newCDPSession(page);
  devtools.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');

  const next = new App(await context.newPage(), app.url);
  await next.open('#/invaders');
  await expect(next.readout('Score')).toHaveText('10');
});

test.describe('storage', () => {
  test('that is full: play goes on, and saving resumes by itself', async ({ app, page, context }) => {
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(app.url);
    await page.goto(`${app.url}manifest.webmanifest`);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await app.open('#/invaders?bunkers=off');
    await scoreAndPause(app);
    await expect(notSaving(page)).toBeVisible();
    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await expect(notSaving(page)).toBeHidden();
    expect(await app.saved('invaders')).toMatchObject({ score: await scoreOf(app) });
  });

  const FAULTS = {
    'is denied': () => {
      throw new DOMException('denied', 'SecurityError');
    },
    'hangs on opening': () => ({}),
  };
  for (const [fault, open] of Object.entries(FAULTS)) {
    test(`that ${fault}: play goes on, and what was stored is not written over`, async ({ app, page }) => {
      const preferences = { version: 1, data: { name: 'Kept', soundVolume: 0.1 } };
      await app.storeGame('invaders', 'main', { ...quiet(), levelTicks: 1, score: 990 }, { preferences });
      await page.addInitScript(`indexedDB.open = ${open}`);
      await app.open('#/invaders?bunkers=off');
      await expect(notSaving(page)).toBeVisible();
      await scoreAndPause(app);

      await page.evaluate('delete indexedDB.open');
      await expect(notSaving(page)).toBeHidden();
      const records = await app.records();
      expect(records.preferences.data).toMatchObject({ ...preferences.data, hintsLearnt: ['invaders/drag'] });
      expect((await app.savedGames('invaders')).map(({ state }) => state.score)).toEqual([await scoreOf(app), 990]);
    });
  }

  test('that another tab holds up: play goes on, and the saved game is offered once it arrives', async ({
    app,
    page,
    context,
  }) => {
    const hog = new App(await context.newPage(), app.url);
    await hog.storeGame('invaders', 'main', { ...quiet(), levelTicks: 1, score: 990 });
    await hog.page.evaluate(async () => {
      const opening = indexedDB.open('diskbox');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const records = opening.result.transaction('records', 'readwrite').objectStore('records');
      const keepBusy = () => records.get('').addEventListener('success', keepBusy);
      keepBusy();
    });
    await app.open('#/invaders');
    await expect(notSaving(page)).toBeVisible();
    await app.expectDrawn();
    await hog.page.close();
    await expect(notSaving(page)).toBeHidden();
    await expect(page.getByRole('alert')).toContainText('Your saved game has turned up');
    await app.button('Continue').tap();
    await expect(app.readout('Score')).toHaveText('990');
  });

  test('that does not exist: the game plays, and is still there after a visit home', async ({ app, page }) => {
    await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await app.open('#/invaders?bunkers=off');
    await scoreAndPause(app);
    await app.button('All games').tap();
    await page.getByRole('link', { name: /Desk Invaders.*Continue/ }).tap();
    await expect(app.readout('Score')).toHaveText(/^[1-9]/);
    await expect(notSaving(page)).toBeVisible();
  });

  test('whose connection closes: saving goes on over a new one', async ({ app, page }) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...what) {
        window.connection = this;
        return transaction.apply(this, what);
      };
    });
    await openQuietGame(app);
    await play(app);
    await page.evaluate('connection.close()');
    await scoreTen(app);
    await expect.poll(() => app.saved('invaders')).toMatchObject({ score: 10 });
  });
});

test.describe('a damaged record', () => {
  const good = { ...quiet(), score: 340 };
  const broken = { ...good, rack: null };
  const game = recordsOfGame('invaders', good, { id: 'stored', origin: { kind: 'own', mode: 'main' } });
  const step = (data) => ({ ...game, 'states/invaders/stored/00000001': { version: 1, data } });
  for (const [damage, records, setAside] of [
    ['a slot’s envelope', { [SLOT]: 'rubbish', [`spare/${SLOT}`]: slotWith(good) }, 'rubbish'],
    ['a slot’s game', { [SLOT]: slotWith(broken), [`spare/${SLOT}`]: slotWith(good) }, { version: 1, state: broken }],
    ['a game’s header', { ...game, 'games/invaders/stored': 'rubbish' }, 'rubbish'],
    ['a game’s state', step({ patch: { state: { rack: [null] } } }), { version: 1, state: broken }],
    ['a step of its state', step('rubbish'), { version: 0, state: { version: 1, data: 'rubbish' } }],
  ]) {
    test(`in ${damage} is set aside, can be exported, and gives way to the last good save`, async ({ app, page }) => {
      const preferences = { version: 1, data: { theme: 'dark' } };
      await app.store({ ...records, preferences });
      await app.open('#/invaders');
      await expect(app.readout('Score')).toHaveText('340');
      await expect(page.getByRole('alert')).toContainText('set aside');
      expect((await app.records()).preferences).toEqual(preferences);

      await app.open('#/settings');
      const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export unreadable data').tap()]);
      expect(Object.values(JSON.parse(await text(await download.createReadStream())))).toEqual([setAside]);
    });
  }

  test('with no good copy is set aside too, and the app starts', async ({ app }) => {
    await app.store({ [SLOT]: slotWith(7), preferences: [], 'scores/invaders': { version: 1, data: 'high' } });
    await app.open('#/invaders');
    await expect(app.readout('Score')).toHaveText('0');
    await expect
      .poll(async () => Object.keys(await app.records()).filter((key) => key.startsWith('aside/')).length)
      .toBe(3);
  });
});

for (const [part, key, records] of [
  ['slot', SLOT, { [SLOT]: { version: 2, data: 'from the future' } }],
  ['header', 'games/invaders/new', { 'games/invaders/new': { version: 2, data: 'from the future' } }],
  [
    'state',
    'states/invaders/new/00000000',
    recordsOfGame('invaders', 'from the future', { id: 'new', version: 99, origin: { kind: 'own', mode: 'main' } }),
  ],
]) {
  test(`a ${part} from a newer version is left as it is, and the app says to update`, async ({ app, page }) => {
    await app.store(records);
    await app.open('#/invaders');
    await expect(page.getByText('Update the app')).toBeVisible();
    await app.button('All games').tap();
    await page.getByRole('link', { name: /Desk Invaders/ }).waitFor();
    expect((await app.records())[key]).toEqual(records[key]);
  });
}

test.describe('two tabs', () => {
  test('both keep their scores', async ({ app, page, context }) => {
    const other = new App(await context.newPage(), app.url);
    for (const [tab, score] of [
      [app, 500],
      [other, 700],
    ]) {
      await openQuietGame(tab, { id: `game ${score}`, change: doomed(score) });
      await tab.button('Play').tap();
      await tab.page.getByLabel('Your name').waitFor();
    }
    await page.getByLabel('Your name').fill('First tab');
    for (const tab of [app, other])
      await expect(tab.page.getByRole('row')).toContainText(['Place', /700$/, /First tab.*500$/]);
  });

  test('the one left behind stops, and can take the game over again', async ({ app, page, context }) => {
    await openQuietGame(app);
    await play(app);
    const other = new App(await context.newPage(), app.url);
    await other.open('#/invaders');
    await expect(page.getByRole('alert')).toContainText('another tab');
    await play(other);
    await scoreTen(other);
    await expect.poll(() => other.saved('invaders')).toMatchObject({ score: 10 });
    await app.button('Continue here').tap();
    await expect(app.readout('Score')).toHaveText('10');
  });

  test('one that slept through the change does not overwrite the newer game', async ({ app, page, context }) => {
    await page.addInitScript('BroadcastChannel.prototype.addEventListener = () => {}');
    await openQuietGame(app);
    const other = new App(await context.newPage(), app.url);
    await other.open('#/invaders');
    await play(other);
    await scoreTen(other);
    await other.button('Pause').tap();
    await expect.poll(() => other.saved('invaders')).toMatchObject({ score: 10 });
    await app.button('Play').tap();
    await expect(page.getByRole('alert')).toContainText('another tab');
    expect(await app.saved('invaders')).toMatchObject({ score: 10 });
  });
});

test('a worker that throws gives a plain message, and one tap restarts from the last save', async ({ app, page }) => {
  await openQuietGame(app, { change: { score: 610 } });
  await play(app);
  await page.workers().at(-1).evaluate('OffscreenCanvasRenderingContext2D.prototype.drawImage = null');
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  await app.button('Restart').tap();
  await expect(app.readout('Score')).toHaveText('610');
  await app.expectDrawn();
});

for (const [thread, chunk] of [
  ['page', /disk-.*\.js/],
  ['worker', /play-.*\.js/],
]) {
  test(`a chunk of the ${thread} that will not load gives a plain message, and one tap restarts`, async ({
    app,
    page,
    context,
  }) => {
    await openQuietGame(app, { change: { score: 610 } });
    await context.route(chunk, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('Something went wrong');
    await context.unroute(chunk);
    await app.button('Restart').tap();
    await expect(app.readout('Score')).toHaveText('610');
  });
}

test('a switch of apps pauses, falls silent and lets go, and a discarded canvas is redrawn', async ({
  app,
  page,
  fingers,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.sound = this;
      }
    };
  });
  await page.route(/worker-.*\.js/, async (route) => {
    const remember = `const canvases = (self.canvases = []); const { getContext } = OffscreenCanvas.prototype;
      OffscreenCanvas.prototype.getContext = function (...how) { canvases.push(this); return getContext.apply(this, how); };`;
    await route.fulfill({ contentType: 'text/javascript', body: remember + (await (await route.fetch()).text()) });
  });
  await openQuietGame(app);
  await play(app);
  await fingers.down(1, { x: 195, y: 760 });
  await expect.poll(() => app.saved('invaders')).toMatchObject({ controls: { firing: true } });
  await app.setHidden(true);
  await expect(app.button('Play')).toBeVisible();
  await expect.poll(() => app.saved('invaders')).toMatchObject({ controls: { firing: false } });
  await expect.poll(() => page.evaluate('sound.state')).toBe('closed');

  await page.workers().at(-1).evaluate('[...canvases].forEach((canvas) => canvas.getContext("2d").reset())');
  await expect.poll(async () => (await app.picture()).colours).toBe(1);
  await app.setHidden(false);
  await expect.poll(async () => (await app.picture()).colours).toBeGreaterThan(500);
});
