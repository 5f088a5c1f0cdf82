import type { Grid } from '../../../lib/geometry.ts';

/** On smaller squares a finger rests while it aims, so resting cannot mean a long press. */
const ROOMY_SQUARE_PX = 32;

/** What a touch on a square marks. */
export type Tool = 'guess' | 'empty';

export function otherTool(tool: Tool): Tool {
  return tool === 'guess' ? 'empty' : 'guess';
}

export function isRoomy({ cell }: Grid): boolean {
  return cell >= ROOMY_SQUARE_PX;
}
