// An editor session with a level drawn in a few rows, and a finger to work at it.

import { Draft } from '../../../../src/games/wolfclone/editor/draft.ts';
import { EditorSession } from '../../../../src/games/wolfclone/editor/session.ts';
import { draw } from '../stage.ts';

export const thing = (kind) => ({ kind: 'thing', thing: kind });

export function sessionWith(rows, more) {
  const level = Array.isArray(rows) ? draw(rows, more) : rows;
  return new EditorSession('test', new Draft({ update() {} }, { level, stamp: 'first', time: 0 }));
}

export function stroke(session, ...places) {
  for (const [x, y] of places) session.strokeTo({ x, y });
  session.finishStroke();
}

const SIGNS = { 'switch-off': '!', exit: 'X', window: 'W', door: 'D', 'door-remote': 'R', 'lab-wall': 'L', slag: '~' };

/** The rows, with the same symbol for a block whichever one the legend has given it. */
export function rowsOf({ level: { rows, legend } }) {
  const signOf = ({ kind, picture }) => SIGNS[picture] ?? (kind === 'floor' ? '.' : '#');
  return rows.map((row) => row.replace(/./g, (symbol) => signOf(legend[symbol])));
}
