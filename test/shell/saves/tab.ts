// One tab with a disk in it, and no browser: the real launcher, session and store, and the real rules for a worker.

import { clear, createStore } from 'idb-keyval';
import { vi } from 'vitest';
import { GAMES } from '../../../src/games/index.ts';
import { GameLauncher } from '../../../src/shell/frame/game-launcher.ts';
import { GameSession } from '../../../src/shell/frame/game-session.ts';
import { ResultRecorder } from '../../../src/shell/frame/result-recorder.ts';
import { SetupChooser } from '../../../src/shell/frame/setup-chooser.ts';
import { savesSection } from '../../../src/shell/saves/backup.ts';
import { SaveStore } from '../../../src/shell/saves/save-store.ts';
import { endedGames } from '../../../src/shell/saves/saved-game.ts';
import { applyImport, gatherRecords } from '../../../src/storage/backup.ts';
import { familySection } from '../../../src/storage/backup-section.ts';
import { fakeWorkerFor } from '../../engine/fake-worker.ts';

export const database = createStore('diskbox', 'records');
// Node 20 has none, and a first result asks it to keep the data.
vi.stubGlobal('navigator', {});

const launchers = [];
export const closeTabs = () => Promise.all(launchers.splice(0).map((launcher) => launcher.end()));
export const emptyDatabase = () => clear(database);

export async function loadGame(id: string) {
  const { game } = await import(`../../../src/games/${id}/game.ts`);
  const { disk } = await import(`../../../src/games/${id}/disk.ts`);
  // Nothing is drawn here.
  return {
    id,
    disk,
    listing: GAMES.find((one) => one.id === id),
    game: { ...game, createView: () => ({ react() {}, draw: () => false }) },
  };
}

function workerFor(game) {
  const fakeWorker = fakeWorkerFor(game);
  let now = 0;
  const worker = {
    onmessage: null,
    terminate() {},
    postMessage: (message) => queueMicrotask(() => run(() => fakeWorker.tell(structuredClone(message)))),
    pass: (ms) => {
      now += ms;
      run(() => fakeWorker.until(now));
    },
  };
  function run(work) {
    work();
    for (const data of fakeWorker.posted.splice(0)) worker.onmessage({ data });
  }
  return worker;
}

export function openTab({ id, disk, listing, game }) {
  const worker = workerFor(game);
  const store = new SaveStore(id);
  const session = new GameSession(disk, worker, new ResultRecorder(id, disk));
  const heard = { address: '', setAside: 0, resumed: 0 };
  const launcher = new GameLauncher(new SetupChooser(disk, listing), session, store, {
    onAddress: (query) => Object.assign(heard, { address: query }),
    onResumed: () => heard.resumed++,
    onSetAside: () => heard.setAside++,
    onFound() {},
    onNothingToShow() {},
  });
  launchers.push(launcher);
  const sections = [savesSection(store), familySection(endedGames)];

  /** Waits until all that has been done is stored. */
  async function settle() {
    await session.settle();
    await store.list();
  }

  return {
    store,
    session,
    launcher,
    heard,
    settle,
    get game() {
      return session.game.value;
    },
    get state() {
      return session.snapshot.state;
    },
    async send(...inputs) {
      for (const input of inputs) session.send(input);
      await settle();
    },
    /** Lets the game run, untouched. */
    async wait(ms) {
      session.worker.tell({ kind: 'run' });
      await Promise.resolve();
      worker.pass(ms);
      await settle();
    },
    games: async () => (await store.list()).games,
    async export() {
      const records = Object.entries(await gatherRecords(sections)).filter(([key]) => /^(games|ended)\//.test(key));
      return JSON.parse(JSON.stringify(Object.fromEntries(records)));
    },
    import: (records) => applyImport(sections, records),
  };
}
