// Whatever a player does, in whatever order, every game that they have begun can be resumed just as it was.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { range } from '../../../src/lib/numbers.ts';
import { SaveStore } from '../../../src/shell/saves/save-store.ts';
import { closeTabs, emptyDatabase, loadGame, openTab } from './tab.ts';

vi.mock('../../../src/engine/search-client.ts', () => import('../../support/search-here.ts'));
vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2027-01-10') });
afterAll(() => vi.useRealTimers());

const LIMIT = 30;
const DAILIES = ['daily=2027-01-04', 'daily=2027-01-05', 'daily=2027-01-05&beat=70', 'daily=2027-01-06'];

const PLAYERS = {
  wbrain: {
    links: ['rows=3&cols=4&level=0&goal=212244241232', 'rows=3&cols=4&level=0&goal=214144132133', 'seed=a&beat=9'],
    modes: ['main'],
    move: ({ orders, history }) => ({ kind: 'play', square: orders[0][history.past.length] ?? 0 }),
    finish: ({ orders }) => [{ kind: 'retry' }, ...orders[0].map((square) => ({ kind: 'play', square }))],
  },
  atomino: {
    links: ['mode=b&seed=abc', 'mode=b&seed=abc&beat=900', 'mode=zen&deal=4444', 'password=heptane'],
    modes: ['a', 'b', 'zen', 'extra'],
    move: ({ history }) => ({ kind: 'place', square: Math.max(0, history.present.board.indexOf('empty')) }),
    finish: () => [{ kind: 'abort' }],
  },
};

/** What the player is promised, worked out with no help from storage. */
class Model {
  games = new Map();
  finished = new Set();
  turn = 0;

  played(id, game) {
    this.games.set(id, { ...game, turn: ++this.turn });
    this.trim();
  }

  finish(id) {
    if (this.games.delete(id)) this.finished.add(id);
  }

  import(backup) {
    for (const [id, game] of backup) {
      if (!this.games.has(id) && !this.finished.has(id)) this.games.set(id, { ...game, holder: null });
    }
    this.trim();
  }

  get latestFirst() {
    return [...this.games].toSorted(([, one], [, other]) => other.turn - one.turn);
  }

  trim() {
    const ordered = this.latestFirst;
    const isLatestOwn = ([id, { mode }]) => mode && ordered.find(([, other]) => other.mode === mode)[0] === id;
    const mayGo = ordered.filter((entry) => !isLatestOwn(entry));
    while (this.games.size > LIMIT) this.games.delete(mayGo.pop()[0]);
  }
}

/** Two tabs on one database, and the model beside them. */
class World {
  model = new Model();
  backup = null;

  constructor(loaded, player) {
    this.loaded = loaded;
    this.player = player;
    this.tabs = [openTab(loaded), openTab(loaded)];
  }

  get tab() {
    return this.tabs[0];
  }

  async launch(work) {
    vi.setSystemTime(Date.now() + 1000);
    const { tab, model } = this;
    const openCount = tab.game?.openCount;
    await work(tab.launcher);
    await tab.settle();
    const known = tab.game?.openCount !== openCount && model.games.get(tab.game.id);
    if (!known) return;
    expect(tab.state).toEqual(known.state);
    model.played(tab.game.id, { ...known, holder: tab });
  }

  async send(inputsFor) {
    vi.setSystemTime(Date.now() + 1000);
    const { tab, model } = this;
    if (!tab.game || tab.game.origin.kind === 'demo' || tab.game.status.ending || tab.session.failure.value) return;
    const { id, origin } = tab.game;
    const mode = origin.kind === 'journey' ? 'journey' : origin.mode;
    const known = model.games.get(id);
    const isStale = model.finished.has(id) || (known && known.holder !== tab);
    // What a tab does in a game that has been taken from it is refused. The model leaves such endings out.
    await tab.send(...(isStale ? [this.player.move(tab.state)] : inputsFor(tab.state)));
    if (isStale) return;
    if (!tab.game.status.ending) {
      if (tab.game.status.begun) model.played(id, { state: tab.state, mode, holder: tab });
      return;
    }
    // Its moves were saved before its last one ended it.
    if (tab.game.status.begun) model.played(id, { mode });
    model.finish(id);
  }

  move() {
    return this.send((state) => [this.player.move(state)]);
  }

  async check() {
    const { games } = await new SaveStore(this.loaded.id).list();
    expect(games.map(({ id }) => id)).toEqual(this.model.latestFirst.map(([id]) => id));
  }

  async resumeEveryGame() {
    const reader = openTab(this.loaded);
    for (const [id, { state }] of this.model.games) {
      await reader.launcher.resume(id);
      expect([reader.game.id, reader.state]).toEqual([id, state]);
    }
    await closeTabs();
  }
}

const STEPS = {
  link: (world, n) =>
    world.launch((launcher) => launcher.followLink(world.player.links.at(n % world.player.links.length))),
  daily: (world, n) => world.launch((launcher) => launcher.followLink(DAILIES[n % DAILIES.length])),
  journey: (world, n) => world.launch((launcher) => launcher.followLink(`journey=${20 + (n % 3)}`)),
  own: (world, n) =>
    world.launch((launcher) => launcher.start({ mode: world.player.modes.at(n % world.player.modes.length) })),
  newGame: (world) => world.launch((launcher) => launcher.start()),
  restart: (world) => world.launch((launcher) => launcher.restart()),
  move: (world) => world.move(),
  finish: (world) => world.send(world.player.finish),
  otherTab: (world) => world.tabs.reverse(),
  async resume(world, n) {
    const ids = [...world.model.games.keys()];
    if (ids.length > 0) await world.launch((launcher) => launcher.resume(ids[n % ids.length]));
  },
  async reload(world) {
    await world.tab.launcher.end();
    world.tabs[0] = openTab(world.loaded);
    const [latest] = world.model.latestFirst;
    await world.launch((launcher) => launcher.followLink(''));
    if (latest) expect(world.tab.game.id).toBe(latest[0]);
  },
  async export(world) {
    world.backup = { records: await world.tab.export(), games: new Map(world.model.games) };
  },
  async import(world) {
    if (!world.backup) return;
    await world.tab.import(world.backup.records);
    world.model.import(world.backup.games);
  },
  async manyLinks(world, n) {
    for (const index of range(n % 2 === 0 ? 31 : 12)) {
      await world.launch((launcher) => launcher.followLink(`seed=${n}-${index}`));
      await world.move();
    }
  },
};

const anyStep = fc.oneof(
  ...Object.keys(STEPS).map((name) => ({
    arbitrary: fc.tuple(fc.constant(name), fc.nat(11)),
    weight: { move: 24, manyLinks: 1 }[name] ?? 4,
  })),
);

describe.each(Object.keys(PLAYERS))('%s', (id) => {
  it('loses no game, whatever the player does', async () => {
    const loaded = await loadGame(id);
    let mostGames = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(anyStep, { minLength: 30, maxLength: 50 }), async (steps) => {
        await emptyDatabase();
        const world = new World(loaded, PLAYERS[id]);
        for (const [name, n] of steps) {
          await STEPS[name](world, n);
          await world.check();
          mostGames = Math.max(mostGames, world.model.games.size);
        }
        await world.resumeEveryGame();
      }),
      { numRuns: 15 },
    );
    expect(mostGames).toBe(LIMIT);
  });
});
