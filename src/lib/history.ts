import * as v from 'valibot';

/** Undo and redo over whichever part of its state a game lets the player take back. */
export interface History<Position> {
  past: Position[];
  present: Position;
  future: Position[];
}

export function historySchema<Position>(
  position: v.GenericSchema<unknown, Position>,
): v.GenericSchema<unknown, History<Position>> {
  return v.object({ past: v.array(position), present: position, future: v.array(position) }) as v.GenericSchema<
    unknown,
    History<Position>
  >;
}

export function startHistory<Position>(present: Position): History<Position> {
  return { past: [], present, future: [] };
}

/** Positions are kept as given, so pass a new one each time. `limit` bounds a game that has no end. */
export function record<Position>(history: History<Position>, next: Position, limit = Infinity): void {
  history.past.push(history.present);
  if (history.past.length > limit) history.past.shift();
  history.present = next;
  history.future = [];
}

/** Returns whether there was anything to undo. */
export function undo<Position>(history: History<Position>): boolean {
  return step(history, history.past, history.future);
}

/** Returns whether there was anything to redo. */
export function redo<Position>(history: History<Position>): boolean {
  return step(history, history.future, history.past);
}

function step<Position>(history: History<Position>, from: Position[], to: Position[]): boolean {
  if (from.length === 0) return false;
  to.push(history.present);
  history.present = from.pop() as Position;
  return true;
}
