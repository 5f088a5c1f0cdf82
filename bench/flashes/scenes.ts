import type { Game, GameTypes } from '../../src/contract/game.ts';
import { game as antimatter } from '../../src/games/antimatter/game.ts';
import { game as atomino } from '../../src/games/atomino/game.ts';
import { game as invaders } from '../../src/games/invaders/game.ts';
import { FIELD } from '../../src/games/invaders/rules/field.ts';
import { setUpLevel } from '../../src/games/invaders/rules/play.ts';
import { game as wbrain } from '../../src/games/wbrain/game.ts';
import { layOut } from '../../src/games/wbrain/screen/layout.ts';
import { game as wolfclone } from '../../src/games/wolfclone/game.ts';
import { fitGrid, fitInside } from '../../src/lib/geometry.ts';
import { range } from '../../src/lib/numbers.ts';
import { LOOK } from '../../test/games/wolfclone/view/looks.ts';
import {
  begin,
  LIT_STRESS_SCENES,
  MOVING_STRESS_SCENES,
  STRESS_SCENES,
  type StressScene,
} from '../../test/games/wolfclone/view/stress-scenes.ts';
import { WEEK_SCENES } from '../invaders/flash-scenes.ts';

export const WINDOW = { x: 0, y: 0, width: 1280, height: 720 };
/** WolfClone dims a smaller view less: a phone upright, three sideways, and a tablet. */
const SMALLER_VIEWS = [
  [440, 540],
  [667, 375],
  [844, 390],
  [956, 440],
  [1024, 600],
].map(([width, height]) => ({ x: 0, y: 0, width, height }));
/** Five moves a second: a finger drumming. */
const FRAMES_PER_MOVE = 12;

export interface Scene {
  name: string;
  game: Game<GameTypes>;
  state: unknown;
  look: unknown;
  /** Plays one frame's worth. */
  step(frame: number, emit: (cue: unknown) => void): void;
  /** Most of the picture is in motion. */
  moves?: boolean;
  /** Measured for the record: the player has left off what would keep it within the limit. */
  isUnguarded?: boolean;
  /** Samples to a CSS pixel, where the usual are too few. */
  scale?: number;
}

function drummed(
  name: string,
  game: Game<GameTypes>,
  setup: unknown,
  look: unknown,
  move: (count: number) => unknown,
): Scene {
  const state = game.start(setup);
  const step: Scene['step'] = (frame, emit) => {
    if (frame % FRAMES_PER_MOVE === 0) game.apply(state, move(frame / FRAMES_PER_MOVE), emit);
  };
  return { name, game, state, look, step };
}

function battle(name: string, palette: string, invadersLeft: number): Scene {
  const state = invaders.start({ seed: 'flashes', withBunkers: true });
  setUpLevel(state, 40);
  state.rack.strengths.fill(0, invadersLeft);
  state.base.x = 40;
  invaders.apply(state, { kind: 'fire', held: true }, () => {});
  const step: Scene['step'] = (frame, emit) => {
    if (frame === 120) emit({ kind: 'base-hit', x: state.base.x, y: 340 });
    for (const _ of range(2)) invaders.clock?.tick(state, emit);
  };
  const look = { field: fitInside(WINDOW, FIELD.width, FIELD.height), palette };
  return { name: `Desk Invaders: ${name}, ${palette}`, game: invaders, state, look, step, moves: true, scale: 1 / 2 };
}

function stressScenes(all: Record<string, StressScene>, { kids = false, room = WINDOW, dimming = true } = {}): Scene[] {
  return Object.entries(all).map(([name, stressScene]) => {
    const [{ state, cues }, tick] = begin(stressScene);
    const step: Scene['step'] = (_, emit) => {
      tick();
      for (const cue of cues.splice(0)) emit(cue);
    };
    const look = { ...LOOK, room, kids, dimming };
    const moves = all === MOVING_STRESS_SCENES;
    return {
      name: `WolfClone${kids ? ' for kids' : ''}${dimming ? '' : ' undimmed'}, ${room.width} x ${room.height}: ${name}`,
      game: wolfclone,
      state,
      look,
      step,
      moves,
      isUnguarded: !dimming,
    };
  });
}

const BOARD = { rows: 5, cols: 5, level: 3 };
const TABLE = layOut(WINDOW, BOARD, 'apart', true);

export const SCENES: Scene[] = [
  ...['colour', 'mono'].flatMap((palette) => [battle('level 40', palette, 55), battle('its last row', palette, 11)]),
  ...WEEK_SCENES,
  drummed(
    'AntiMatter: five rays a second',
    antimatter,
    { kind: 'board', layout: { size: 8, atoms: [10, 29, 43, 54] }, origin: 'fair' },
    { grid: fitGrid(WINDOW, 10, 10), clip: WINDOW, aim: null, pointed: [], stroke: { squares: [], mark: 'empty' } },
    (entrance) => ({ kind: 'fire', entrance }),
  ),
  drummed(
    'WBrain: five moves a second at level 3',
    wbrain,
    { kind: 'dealt', board: BOARD, seed: 'flashes' },
    { play: TABLE.play, clip: TABLE.room, goal: TABLE.goal, aim: null },
    (square) => ({ kind: 'play', square }),
  ),
  drummed(
    'Atomino: five moves a second, every other one a molecule',
    atomino,
    { role: 'game', mode: 'zen', seed: 'flashes', deal: range(30).map(() => 1) },
    { colours: '2', logo: null, grid: fitGrid(WINDOW, 7, 8), pit: null, cursor: null, touching: false, hidden: false },
    (count) => ({ kind: 'place', square: 24 + (count % 2) }),
  ),
  ...stressScenes(STRESS_SCENES),
  ...stressScenes(STRESS_SCENES, { kids: true }),
  ...stressScenes(LIT_STRESS_SCENES),
  ...stressScenes(LIT_STRESS_SCENES, { kids: true }),
  ...stressScenes(MOVING_STRESS_SCENES),
  ...SMALLER_VIEWS.flatMap((room) => stressScenes(MOVING_STRESS_SCENES, { room })),
  ...[WINDOW, ...SMALLER_VIEWS].flatMap((room) => stressScenes(MOVING_STRESS_SCENES, { room, dimming: false })),
];
