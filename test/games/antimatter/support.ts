import fc from 'fast-check';
import { entranceOn, entrances, inOrder, squares } from '../../../src/games/antimatter/rules/chamber.ts';
import { journeyBoard } from '../../../src/games/antimatter/rules/journey.ts';
import { apply } from '../../../src/games/antimatter/rules/play.ts';
import { start } from '../../../src/games/antimatter/rules/start.ts';
import { statusOf } from '../../../src/games/antimatter/rules/status.ts';
import { GRADES } from '../../../src/games/antimatter/rules/techniques.ts';
import { hintRequestOf, moveFor } from '../../../src/games/antimatter/screen/hints.ts';
import { dealDeduction } from '../../../src/games/antimatter/solver/deduce.ts';
import { hint } from '../../../src/games/antimatter/solver/hint.ts';

/** `drawn('..o', '...', 'o..')` is a layout with an atom for each `o`. */
export function drawn(...rows) {
  return { size: rows.length, atoms: [...rows.join('')].flatMap((letter, square) => (letter === 'o' ? [square] : [])) };
}

/** `named(6, 'Top 3')` is that entrance. */
export function named(size, name) {
  const [side, number] = name.toLowerCase().split(' ');
  return entranceOn(size, side, number - 1);
}

export function* everyLayout(size, atomCount, from = 0, atoms = []) {
  if (atoms.length === atomCount) {
    yield { size, atoms };
    return;
  }
  for (let square = from; square < size * size; square++) {
    yield* everyLayout(size, atomCount, square + 1, [...atoms, square]);
  }
}

export const layoutsOf = (size, least, most = least) =>
  fc.subarray(squares(size), { minLength: least, maxLength: most }).map((atoms) => ({ size, atoms: inOrder(atoms) }));

export const anyLayout = fc.integer({ min: 6, max: 14 }).chain((size) => layoutsOf(size, 3, 8));

export function inputsFor(size) {
  const square = fc.constantFrom(...squares(size));
  const mark = fc.constantFrom('guess', 'empty', 'none');
  return fc.oneof(
    { weight: 4, arbitrary: fc.record({ kind: fc.constant('fire'), entrance: fc.constantFrom(...entrances(size)) }) },
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('toggle'), square, mark }) },
    fc.record({ kind: fc.constant('tick'), entrance: fc.constantFrom(...entrances(size)) }),
    fc.record({ kind: fc.constant('mark'), squares: fc.array(square), mark }),
    fc.record({ kind: fc.constantFrom('setAll', 'clearAll', 'undo', 'redo', 'hinted', 'bookmark', 'return', 'keep') }),
  );
}

export const board = (layout, source = 'fair') => start({ kind: 'board', layout, source });

export function deduceBoard(request) {
  const { layout, rays } = dealDeduction(request);
  const puzzle = { kind: 'deduce', seed: request.seed, grade: request.grade };
  return start({ kind: 'puzzle', puzzle, layout, shown: [], fired: rays.map(({ entrance }) => entrance), waiting: [] });
}

/** A board of the journey, with all its rays fired. */
export function journeyState(number) {
  const state = start(journeyBoard(number));
  play(state, ...state.waiting.map((entrance) => ({ kind: 'fire', entrance })));
  return state;
}

/** The orders for Deduce run through every size, atom count and grade in 162 steps. */
export function deduceRequest(index) {
  const grade = GRADES[index % 3];
  return {
    size: 6 + (Math.floor(index / 3) % 9),
    atomCount: 3 + (Math.floor(index / 27) % 6),
    grade,
    seed: `${index}`,
  };
}

/** Returns the cues. */
export function play(state, ...inputs) {
  const cues = [];
  for (const input of inputs) apply(state, input, (cue) => cues.push(cue));
  return cues;
}

export function hintFor(state) {
  return hint(hintRequestOf(statusOf(state)));
}

/** Plays by hints alone, and returns them. */
export function followHints(state, ask = hintFor) {
  const hints = [];
  while (state.phase === 'playing') {
    hints.push(ask(state));
    if (play(state, moveFor(hints.at(-1))).length === 0) throw new Error('A hint changed nothing.');
  }
  return hints;
}
