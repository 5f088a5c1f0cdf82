import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import { below, between, type Chance, seededChance } from '../../src/lib/chance.ts';
import { at, range } from '../../src/lib/numbers.ts';
import { App } from '../../test/browser/support/app.ts';
import { Fingers, middleOf } from '../../test/browser/support/fingers.ts';
import { MODES } from '../../test/browser/support/games.ts';
import { doomed, openQuietGame } from '../../test/browser/support/invaders.ts';
import { savedGamesIn } from '../../test/browser/support/saves.ts';
import type { Figure } from '../support/figures.ts';

const KILLS = 100;
const MOVE_STORED_WITHIN_MS = 300;
const CLOCK_STORED_WITHIN_MS = 2000;

// biome-ignore lint/suspicious/noExplicitAny: records as the database holds them
type Records = Record<string, any>;

/** What the player has seen by the time of the kill, and how to find it in the database afterwards. */
interface Seen {
  route: string;
  isKept(records: Records, killTime: number): boolean;
  isClock?: boolean;
}

type Scene = (app: App, chance: Chance, round: number) => Promise<Seen>;

function againstClock(link: string, game: string): Scene {
  return async (app, chance) => {
    await app.open(link);
    await app.button('Play').tap();
    await app.button('Pause').waitFor();
    await app.page.locator('.frame_countIn').waitFor({ state: 'detached' });
    // A game is kept from the player's first input. The first save follows within a second.
    if (game === 'atomino') await app.button('Row 2, column 2').tap();
    else await app.page.keyboard.press('ArrowLeft');
    await sleep(CLOCK_STORED_WITHIN_MS + between(chance, 0, 2000));
    return {
      route: link,
      isClock: true,
      isKept: (records, killTime) => killTime - savedGamesIn(records, game)[0]?.time <= CLOCK_STORED_WITHIN_MS,
    };
  };
}

function puzzle(
  link: string,
  game: string,
  buttonOf: (move: number) => string,
  movesIn: (state: Records) => number,
  mostMoves = 4,
): Scene {
  return async (app, chance) => {
    await app.open(link);
    const moves = 1 + below(chance, mostMoves);
    for (const move of range(moves)) {
      const button = app.button(buttonOf(move));
      const before = await button.getAttribute('aria-label');
      await button.tap();
      await button.and(app.page.locator(`:not([aria-label="${before}"])`)).waitFor();
    }
    return {
      route: link,
      isKept: (records) => savedGamesIn(records, game).some(({ state }) => movesIn(state) === moves),
    };
  };
}

const finishedScore: Scene = async (app, _chance, round) => {
  await openQuietGame(app, { change: doomed(round) });
  await app.button('Play').tap();
  await app.button('Pause').waitFor();
  await app.button('Pause').waitFor({ state: 'detached' });
  return { route: '#/invaders', isKept: (records) => records['scores/invaders']?.data[0].entries[0].value === round };
};

const editedLevel: Scene = async (app) => {
  const route = '#/wolfclone/editor';
  const rowsIn = (records: Records) =>
    Object.entries(records)
      .find(([key]) => key.startsWith('levels/'))?.[1]
      .data?.level.rows.join();
  await app.open(route);
  const { x, y } = await middleOf(app.page.getByRole('application'));
  const before = rowsIn(await app.records());
  const fingers = await Fingers.on(app.page);
  await fingers.down(1, { x: x - 32, y: y - 160 });
  await fingers.move({ 1: { x: x + 32, y: y - 96 } });
  await fingers.up(1);
  await app.button('Undo').and(app.page.locator(':enabled')).waitFor();
  return { route, isKept: (records) => ![before, undefined].includes(rowsIn(records)) };
};

function firstMove({ id, link, button, hasMoved }): Scene {
  return puzzle(
    link,
    id,
    () => button,
    (state) => Number(hasMoved(state)),
    1,
  );
}

const SCENES: Scene[] = [
  againstClock(MODES['the working week'].link, 'invaders'),
  againstClock(MODES.Overtime.link, 'wolfclone'),
  againstClock(MODES['a bonus level'].link, 'wolfclone'),
  ...Object.entries(MODES).flatMap(([name, mode]) => (name === mode.id || mode.againstClock ? [] : [firstMove(mode)])),
  againstClock('#/invaders?seed=kill', 'invaders'),
  againstClock('#/atomino?mode=b&seed=kill', 'atomino'),
  againstClock('#/wolfclone?level=1', 'wolfclone'),
  puzzle(
    '#/antimatter?seed=kill',
    'antimatter',
    (move) => `Row 1, column ${move + 1}`,
    (state) => state.marks.past.length,
  ),
  puzzle(
    '#/wbrain?seed=kill',
    'wbrain',
    (move) => `Row 1, column ${move + 1}`,
    (state) => state.history.past.length,
  ),
  puzzle(
    '#/atomino?mode=zen&deal=44444',
    'atomino',
    (move) => `Row 2, column ${move + 1}`,
    (state) => state.history.present.moves,
  ),
  finishedScore,
  editedLevel,
];

async function kill(app: App): Promise<number> {
  const devtools = await app.page.context().newCDPSession(app.page);
  const crashed = app.page.waitForEvent('crash');
  const time = Date.now();
  devtools.send('Page.crash').catch(() => {});
  await crashed;
  await app.page.close();
  return time;
}

export async function measureKills(first: App, context: BrowserContext): Promise<Figure[]> {
  const chance = seededChance('kills');
  const tally = { lost: 0, early: 0, lostEarly: 0, notResumed: 0 };
  let app = first;
  for (const round of range(KILLS)) {
    const seen = await at(SCENES, round % SCENES.length)(app, chance, round + 1);
    const wait = seen.isClock ? 0 : between(chance, 0, 2 * MOVE_STORED_WITHIN_MS);
    await sleep(wait);
    const killTime = await kill(app);

    app = new App(await context.newPage(), app.url);
    await app.store({});
    const records = await app.records();
    const isKept = seen.isKept(records, killTime);
    const isEarly = !seen.isClock && wait < MOVE_STORED_WITHIN_MS;
    tally.early += Number(isEarly);
    tally[isEarly ? 'lostEarly' : 'lost'] += Number(!isKept);

    await app.open(seen.route);
    await app.expectDrawn();
    const after = await app.records();
    const unfinished = Object.keys(records).filter((key) => key.startsWith('games/'));
    // A game that has been opened again has a new holder.
    tally.notResumed += Number(unfinished.some((key) => after[key]?.data.holder === records[key].data.holder));
    await app.store({});
    await app.page.evaluate('new Promise((done) => (indexedDB.deleteDatabase("diskbox").onsuccess = done))');
  }
  return [
    { name: `of ${KILLS} kills, those that lost more than is promised`, value: tally.lost, unit: '', atMost: 0 },
    { name: 'those after which the game did not resume', value: tally.notResumed, unit: '', atMost: 0 },
    { name: `kills within ${MOVE_STORED_WITHIN_MS} ms of a move`, value: tally.early, unit: '' },
    { name: 'of those, kills that lost the move', value: tally.lostEarly, unit: '' },
  ];
}
