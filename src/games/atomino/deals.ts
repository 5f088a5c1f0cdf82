import type { DailyChallenge, Deal } from '../../ui/disk.ts';
import { BadLink, type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import { inEveryLanguage } from '../../ui/text.ts';
import type { Options } from './options.ts';
import { type Piece, VALENCES } from './rules/board.ts';
import { levelAt, levelOfPassword } from './rules/levels.ts';
import { MODES, type Mode } from './rules/position.ts';
import type { Outset } from './rules/start.ts';
import type { Status } from './rules/status.ts';
import { LONGEST_DEAL } from './rules/tuning.ts';
import type { Atomino } from './shapes.ts';
import { atominoText } from './text.ts';

export const PARAMETERS = ['mode', 'seed', 'password', 'deal'];

export const TITLE: Deal<Atomino> = { setup: { role: 'title' }, slot: null };
export const LESSON: Deal<Atomino> = { setup: { role: 'lesson' }, slot: 'lesson' };

/** Each mode has a slot of its own. */
function dealOf(outset: Outset): Deal<Atomino> {
  return { setup: { role: 'game', ...outset }, slot: outset.mode };
}

export function dealGame(mode: Mode, level: number): Deal<Atomino> {
  return dealOf({ mode, level, seed: randomSeed() });
}

/** With nothing saved, the game opens on its title screen. */
export function dealFresh({ mode, level }: Options, from: Status | null): Deal<Atomino> {
  return from ? dealGame(mode, level) : TITLE;
}

function refuse(parameter: string, allowed: keyof typeof atominoText.en.allowed): never {
  throw BadLink.mustBe(
    parameter,
    inEveryLanguage(atominoText, (text) => text.allowed[allowed]),
  );
}

function readPiece(sign: string): Piece {
  if (sign === 'j') return 'joker';
  return VALENCES.find((valence) => String(valence) === sign) ?? refuse('deal', 'deal');
}

export function dealLink(link: Link): Deal<Atomino> {
  const signs = link.text('deal', LONGEST_DEAL);
  const deal = [...(signs ?? '')].map(readPiece);
  const password = link.exact('password');
  const level = password === undefined ? 1 : (levelOfPassword(password) ?? refuse('password', 'password'));
  const mode = link.oneOf('mode', MODES) ?? (signs ? 'zen' : 'a');
  if (signs && mode !== 'zen') refuse('deal', 'withZen');
  if (password && mode !== 'a') refuse('password', 'withLevels');
  return dealOf({ mode, level, deal, seed: link.seed() ?? randomSeed() });
}

export function needsNewGame(options: Options, before: Options): boolean {
  return options.mode !== before.mode || options.level !== before.level;
}

export function boardOf({ mode, outset }: Status): LinkParameters | null {
  if (!outset) return null;
  const { seed, level } = outset;
  return mode === 'a' ? { mode, seed, password: levelAt(level).password } : { mode, seed };
}

/** The endless mode, with the same atoms in the same order for everyone. */
export const daily: DailyChallenge<Atomino> = {
  setup: (day) => ({ role: 'game', mode: 'b', seed: `daily-${day}` }),
  counts: 'highest',
};
