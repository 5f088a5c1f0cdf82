import 'fake-indexeddb/auto';
import { OWN } from '../src/contract/origin.ts';
import { game as atomino } from '../src/games/atomino/game.ts';
import { SQUARES } from '../src/games/atomino/rules/board.ts';
import { CAMPAIGN } from '../src/games/wolfclone/campaign/index.ts';
import type { Level } from '../src/games/wolfclone/level/format.ts';
import { arenaOf } from '../src/games/wolfclone/rules/arena.ts';
import { apply, type Input, tick } from '../src/games/wolfclone/rules/play.ts';
import { startLevel } from '../src/games/wolfclone/rules/start.ts';
import type { State } from '../src/games/wolfclone/rules/state.ts';
import { TICKS_PER_SECOND } from '../src/games/wolfclone/rules/tuning.ts';
import { range } from '../src/lib/numbers.ts';
import { SaveStore } from '../src/shell/saves/save-store.ts';
import { Bot } from '../test/games/wolfclone/campaign/bot/bot.ts';
import { SKILLS } from '../test/games/wolfclone/campaign/bot/skills.ts';
import { CHAIN } from './editor/levels.ts';
import type { Figure } from './support/figures.ts';

const SECONDS = 60;
const ZEN_MOVES = 500;

export const method =
  'the length as JSON of every key and value put into IndexedDB, by the real rules and store in Node. ' +
  `WolfClone saves each second of its first ${SECONDS}, the first whole save included; Zen after each of ${ZEN_MOVES} moves.`;

const store = new SaveStore('bench');
let written = 0;
let games = 0;

/** Saves each state in turn as a new game, and gives the bytes of each save. */
async function bytesOf(states: Iterable<unknown>): Promise<number[]> {
  const file = store.create(`game-${games++}`);
  const sizes: number[] = [];
  for (const state of states) {
    written = 0;
    await file.write({ origin: OWN }, { version: 1, state: structuredClone(state) });
    sizes.push(written);
  }
  return sizes;
}

function* aMinuteOf(level: Level, inputsFor: (state: State) => Iterable<Input>) {
  const state = startLevel({ level, difficulty: 'hard' });
  for (const _ of range(SECONDS)) {
    for (const _tick of range(TICKS_PER_SECOND)) {
      if (state.phase === 'down') apply(state, { kind: 'come-back' });
      for (const input of inputsFor(state)) apply(state, input);
      tick(state, () => {});
    }
    yield state;
  }
}

function* zen() {
  const state = atomino.start({ role: 'game', mode: 'zen', seed: 'bench' });
  for (const move of range(ZEN_MOVES)) {
    atomino.apply(state, { kind: 'place', square: (move * 5) % SQUARES.length }, () => {});
    yield state;
  }
}

const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);

const charge = (): Input[] => [
  { kind: 'move', forward: 1, sideways: 0, turn: 0, run: false },
  { kind: 'fire', held: true },
];

export async function measure(): Promise<Figure[]> {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    written += JSON.stringify([key, value]).length;
    return put.call(this, value, key);
  };

  const alone = await bytesOf(zen());
  const campaign: number[] = [];
  for (const level of CAMPAIGN) {
    const bot = new Bot(SKILLS.expert, 'bench', false);
    campaign.push(sum(await bytesOf(aMinuteOf(level, (state) => bot.inputs(arenaOf(state))))));
  }
  const things = CHAIN.things.map((thing) =>
    thing.kind === 'start' ? thing : { ...thing, kind: 'patroller' as const },
  );
  const large = sum(await bytesOf(aMinuteOf(CHAIN, charge)));
  const crowded = sum(await bytesOf(aMinuteOf({ ...CHAIN, things }, charge)));
  const amongOthers = await bytesOf(zen());
  IDBObjectStore.prototype.put = put;

  return [
    {
      name: 'WolfClone, the worst level of the campaign',
      value: Math.max(...campaign) / 1e6,
      unit: 'MB a minute',
      atMost: 0.75,
    },
    { name: 'WolfClone, 128 x 128 with 1,000 things', value: large / 1e6, unit: 'MB a minute', atMost: 7 },
    { name: 'the same, with every thing an enemy', value: crowded / 1e6, unit: 'MB a minute', atMost: 7 },
    { name: 'Zen, mean', value: sum(alone) / ZEN_MOVES / 1000, unit: 'KB a move', atMost: 20 },
    { name: 'Zen, the largest single save', value: Math.max(...alone) / 1000, unit: 'KB' },
    { name: 'Zen, saves over 20 KB', value: alone.filter((size) => size > 20_000).length, unit: `of ${ZEN_MOVES}` },
    {
      name: 'Zen beside nine other saved games, against alone',
      value: sum(amongOthers) / sum(alone),
      unit: 'times',
      atMost: 1.01,
    },
  ];
}
