import { game } from '../../../src/games/atomino/game.ts';
import { act, passTick } from '../../../src/games/atomino/rules/actions.ts';
import { COLUMNS, freeHands, isAtom, isBonded, linksFrom } from '../../../src/games/atomino/rules/board.ts';
import { LEVELS } from '../../../src/games/atomino/rules/levels.ts';
import { startPosition } from '../../../src/games/atomino/rules/start.ts';

/** Counts from 1, as the names of the squares do. */
export const square = (row, column) => (row - 1) * COLUMNS + column - 1;

export const pieces = (deal) => [...deal].map((sign) => (sign === 'J' ? 'joker' : Number(sign)));

export const levelsOf = (kind) => LEVELS.flatMap((level, index) => (level.task.kind === kind ? [index + 1] : []));

export const stateOf = (position) => ({
  role: 'game',
  history: { past: [], present: position, future: [] },
  plan: [],
  hint: null,
  demo: null,
});

export const journey = (number) => game.start({ role: 'game', mode: 'journey', number });
export const round = (number, seed) => game.start({ role: 'game', mode: 'extra', number, seed });
export const send = (state, kind) => game.apply(state, { kind }, ignore);

/** Through the player's own inputs, from no rotation. */
export function play(state, ...moves) {
  for (const { square, turns } of moves) {
    for (let turn = 0; turn < turns; turn++) send(state, 'rotate');
    game.apply(state, { kind: 'place', square }, ignore);
  }
}

export const ignore = () => {};

/** A game whose next atoms the test decides, with everything that it has emitted. */
export function table(mode, level = 1) {
  const position = startPosition({ mode, level, seed: 'test' });
  const cues = [];
  const hear = (cue) => cues.push(cue);
  const press = (kind) => act(position, { kind }, hear);
  const put = (piece, row, column, turns = 0) => {
    position.pit[0] = piece;
    for (let turn = 0; turn < turns; turn++) press('rotate');
    act(position, { kind: 'place', square: square(row, column) }, hear);
  };
  return {
    position,
    cues,
    press,
    put,
    heard: (kind) => cues.filter((cue) => cue.kind === kind).length,
    wait(ticks) {
      for (let count = 0; count < ticks; count++) passTick(position, hear);
    },
    /** Completes a molecule of `size` atoms that winds down the board from a row, between two columns. */
    chain(size, row = 1, first = 1, last = COLUMNS) {
      const width = last - first + 1;
      for (let index = 0; index < size; index++) {
        const line = Math.floor(index / width);
        const column = line % 2 === 0 ? first + (index % width) : last - (index % width);
        put(index === 0 || index === size - 1 ? 1 : 2, row + line, column);
      }
    },
    /** Valence and free hands, such as `31`; or what else is there. */
    at(row, column) {
      const content = position.board[square(row, column)];
      return isAtom(content) ? `${content.valence}${freeHands(content)}` : content;
    },
    bonds: (row, column) =>
      linksFrom(square(row, column))
        .filter((link) => isBonded(position.board, link))
        .map((link) => link.side.name)
        .join(' '),
  };
}
