import { type Block, FORMAT, type Level, type Thing, VERSION } from '../level/format.ts';

/** A level whose things are drawn into its rows, which is easier on the eye than a list of places. */
export interface Sketch extends Omit<Level, 'format' | 'version'> {
  /** Symbols that stand for a thing, on the same floor as the nearest one before it in its row. */
  marks: Record<string, Omit<Thing, 'x' | 'y'>>;
}

const USUAL_FLOOR = '.';

export function levelFrom({ marks, ...sketch }: Sketch): Level {
  const things = [...sketch.things];
  const rows = sketch.rows.map((row, y) => {
    let floor = USUAL_FLOOR;
    return row.replace(/./g, (symbol, x: number) => {
      const mark = marks[symbol];
      const block: Block | undefined = sketch.legend[symbol];
      if (mark) things.push({ ...mark, x, y });
      else floor = block?.kind === 'floor' ? symbol : USUAL_FLOOR;
      return mark ? floor : symbol;
    });
  });
  return { format: FORMAT, version: VERSION, ...sketch, rows, things };
}
