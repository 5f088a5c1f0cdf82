import type { Starts } from '../../../contract/disk.ts';
import type { Choice } from '../../../contract/screen.ts';
import { phrase } from '../../../i18n/catalogue.ts';
import type { Day } from '../../../lib/days.ts';
import { BadLink, type Link, randomSeed } from '../../../links/link.ts';
import { type Piece, VALENCES } from '../rules/board.ts';
import { LEVELS, levelOfPassword } from '../rules/levels.ts';
import { MODES, type Mode } from '../rules/position.ts';
import type { Setup } from '../rules/start.ts';
import type { Status } from '../rules/status.ts';
import { LONGEST_DEAL } from '../rules/tuning.ts';
import { atominoText } from '../text/index.ts';
import type { Atomino } from '../types.ts';
import type { Options } from './options.ts';

const PARAMETERS = ['mode', 'seed', 'password', 'deal'];

function refuse(parameter: string, allowed: keyof typeof atominoText.current.allowed): never {
  throw BadLink.mustBe(
    parameter,
    phrase(atominoText, (text) => text.allowed[allowed]),
  );
}

function readPiece(sign: string): Piece {
  if (sign === 'j') return 'joker';
  return VALENCES.find((valence) => String(valence) === sign) ?? refuse('deal', 'deal');
}

function fromLink(link: Link): { setup: Setup } {
  const signs = link.text('deal', LONGEST_DEAL);
  const deal = [...(signs ?? '')].map(readPiece);
  const password = link.exact('password');
  const level = password === undefined ? 1 : (levelOfPassword(password) ?? refuse('password', 'password'));
  const mode = link.oneOf('mode', MODES) ?? (signs ? 'zen' : 'a');
  if (signs && mode !== 'zen') refuse('deal', 'withZen');
  if (password && mode !== 'a') refuse('password', 'withLevels');
  return { setup: { role: 'game', mode, level, deal, seed: link.seed() ?? randomSeed() } };
}

function needsNewGame(options: Options, before: Options): boolean {
  return options.mode !== before.mode || options.level !== before.level;
}

/** The endless mode, with the same atoms in the same order for everyone. */
export function daily(day: Day): Setup {
  return { role: 'game', mode: 'b', seed: `daily-${day}` };
}

function setupOf(mode: Mode, level = 1): Setup {
  return { role: 'game', mode, level, seed: randomSeed() };
}

/** Mode A goes on from the level that the options name. */
export function choiceOf(mode: Mode, { level }: Options): Choice<Atomino> {
  return mode === 'a' ? { mode, board: level } : { mode };
}

function choose(options: Options, occasion: Status | 'options' | 'arrival'): Choice<Atomino> {
  if (occasion === 'arrival') return { mode: 'title' };
  return choiceOf(occasion !== 'options' && occasion.showing === 'game' ? occasion.mode : options.mode, options);
}

export const starts: Starts<Atomino, Options> = {
  modes: {
    a: { boards: LEVELS.length, setup: (_, level) => setupOf('a', level) },
    b: { setup: () => setupOf('b') },
    zen: { setup: () => setupOf('zen') },
    lesson: { kind: 'lesson', setup: () => ({ role: 'lesson' }) },
    title: { kind: 'demo', setup: () => ({ role: 'title' }) },
  },
  choose,
  needsNewGame,
  parameters: PARAMETERS,
  fromLink,
};
