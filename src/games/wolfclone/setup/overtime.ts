// Overtime's links, and what the frame needs to know of a run.

import type { DailyPreview, Scoring } from '../../../contract/disk.ts';
import { type Link, type LinkParameters, randomSeed } from '../../../links/link.ts';
import { uiText } from '../../../ui/text/index.ts';
import { GENERATOR } from '../generator/orders.ts';
import type { Difficulty } from '../level/format.ts';
import { daily } from '../overtime/daily.ts';
import type { RunSetup } from '../overtime/run.ts';
import type { Run } from '../overtime/state.ts';
import { overtimeText } from '../overtime/text/index.ts';

export const RUN_PARAMETERS = ['mode', 'seed', 'generator'];
const MODES = ['campaign', 'overtime'] as const;
/** The par is about what the practised bot scores when it reaches the third lift. */
const DAILY = { minutes: 9, par: 4000 } as const;

/** Undefined for a link to anything else. */
export function readRunLink(link: Link, difficulty: Difficulty): RunSetup | undefined {
  if (link.oneOf('mode', MODES) !== 'overtime') return undefined;
  // A link from a later release may ask for floors that this one cannot make.
  link.oneOf('generator', [String(GENERATOR)]);
  return { seed: link.seed() ?? randomSeed(), difficulty };
}

export function scoringOn(board: Link): Scoring | undefined {
  const isRun = board.exact('daily') !== undefined || board.exact('mode')?.toLowerCase() === 'overtime';
  return isRun ? { unit: 'points', best: 'highest', stands: 'best' } : undefined;
}

export function previewDaily(): DailyPreview {
  return { holds: overtimeText.current.dailyHolds, ...DAILY };
}

export function nameOfRun({ floor }: Run): string {
  const text = overtimeText.current;
  return uiText.current.labelled(text.title, text.floor(floor));
}

export function boardOfRun({ day, seed }: Run, difficulty: Difficulty): LinkParameters {
  return day ? { daily: day } : { mode: 'overtime', seed, difficulty };
}

export function replayOfRun({ day, seed }: Run, difficulty: Difficulty): RunSetup {
  return day ? daily(day) : { seed, difficulty };
}
