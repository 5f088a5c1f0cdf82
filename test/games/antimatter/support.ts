import fc from 'fast-check';
import { entranceOn, entrances, inOrder, squares } from '../../../src/games/antimatter/rules/chamber.ts';
import { apply } from '../../../src/games/antimatter/rules/play.ts';
import { start } from '../../../src/games/antimatter/rules/start.ts';
import { statusOf } from '../../../src/games/antimatter/rules/status.ts';
import { moveFor } from '../../../src/games/antimatter/screen/hints.ts';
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
    fc.record({ kind: fc.constant('mark'), squares: fc.array(square), mark }),
    fc.record({ kind: fc.constantFrom('setAll', 'clearAll', 'undo', 'redo', 'hinted') }),
  );
}

export const board = (layout, origin = 'fair') => start({ kind: 'board', layout, origin });

/** Returns the cues. */
export function play(state, ...inputs) {
  const cues = [];
  for (const input of inputs) apply(state, input, (cue) => cues.push(cue));
  return cues;
}

export function hintFor(state) {
  const { size, atomCount, rays, marks } = statusOf(state);
  return hint({ size, atomCount, rays, marks });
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
