import { FORMAT, type Level, VERSION } from '../level/format.ts';
import { resized } from './edits/size.ts';
import { floorOf, USUAL_AMBIENT, wallOf } from './palette.ts';

const SIDE = 32;

/** One room in solid ground, which can be played at once. */
export function starterLevel(name: string): Level {
  const rock = wallOf('store');
  const room: Level = {
    format: FORMAT,
    version: VERSION,
    name,
    ceiling: 'store-ceiling',
    ambient: USUAL_AMBIENT,
    legend: { '#': rock, '.': floorOf('store'), X: { kind: 'wall', picture: 'exit' } },
    rows: ['##X##', '#...#', '#...#', '#...#', '#####'],
    things: [
      { kind: 'start', x: 2, y: 3, facing: 'north' },
      { kind: 'lamp', x: 2, y: 1 },
    ],
    switches: [],
    messages: [],
  };
  return resized(room, { width: SIDE, height: SIDE, anchor: 'middle' }, rock);
}
