import type { DailyPreview, Starts } from '../../../contract/disk.ts';
import type { Choice } from '../../../contract/screen.ts';
import { phrase } from '../../../i18n/catalogue.ts';
import type { Day } from '../../../lib/days.ts';
import { at } from '../../../lib/numbers.ts';
import { BadLink, type Link, randomSeed } from '../../../links/link.ts';
import { journeyToResume } from '../../../storage/stars.ts';
import { type Piece, VALENCES } from '../rules/board.ts';
import { JOURNEY } from '../rules/journey.ts';
import { LEVELS, levelOfPassword } from '../rules/levels.ts';
import { ARCADE_MODES, type ArcadeMode, isPuzzle } from '../rules/position.ts';
import type { Setup } from '../rules/start.ts';
import type { Status } from '../rules/status.ts';
import { LONGEST_DEAL, ROUND_WIDTHS } from '../rules/tuning.ts';
import { atominoText } from '../text/index.ts';
import type { Atomino } from '../types.ts';
import type { Options } from './options.ts';

const PARAMETERS = ['mode', 'seed', 'password', 'deal', 'size'];
const LINKED_MODES = [...ARCADE_MODES, 'extra'] as const;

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

/** A link gives a round's columns. Without them it is the full board. */
function readSize(link: Link): number {
  const widest = at(ROUND_WIDTHS, ROUND_WIDTHS.length - 1);
  return ROUND_WIDTHS.indexOf(link.whole('size', at(ROUND_WIDTHS, 0), widest) ?? widest) + 1;
}

function roundOf(size: number, seed = randomSeed()): Setup {
  return { role: 'game', mode: 'extra', number: size, seed };
}

function fromLink(link: Link): { setup: Setup } {
  const signs = link.text('deal', LONGEST_DEAL);
  const deal = [...(signs ?? '')].map(readPiece);
  const password = link.exact('password');
  const level = password === undefined ? 1 : (levelOfPassword(password) ?? refuse('password', 'password'));
  const mode = link.oneOf('mode', LINKED_MODES) ?? (signs ? 'zen' : 'a');
  if (signs && mode !== 'zen') refuse('deal', 'withZen');
  if (password && mode !== 'a') refuse('password', 'withLevels');
  const seed = link.seed() ?? randomSeed();
  return { setup: mode === 'extra' ? roundOf(readSize(link), seed) : { role: 'game', mode, level, deal, seed } };
}

/** The endless mode, with the same atoms in the same order for everyone. */
export function daily(day: Day): Setup {
  return { role: 'game', mode: 'b', seed: `daily-${day}` };
}

/** Par is a little more than the demo player scores at a newcomer's pace. */
function previewDaily(): DailyPreview {
  return { holds: atominoText.current.modeName('b'), minutes: 3, par: 1500 };
}

function setupOf(mode: ArcadeMode, level = 1): Setup {
  return { role: 'game', mode, level, seed: randomSeed() };
}

/** Mode A goes on from the level that the options name. */
export function choiceOf(mode: ArcadeMode, { level }: Options): Choice<Atomino> {
  return mode === 'a' ? { mode, board: level } : { mode };
}

async function choose(options: Options, occasion: Status | 'options' | 'arrival'): Promise<Choice<Atomino>> {
  const board = occasion === 'arrival' && (await journeyToResume('atomino', JOURNEY.length));
  if (board) return { mode: 'journey', board };
  if (typeof occasion === 'string' || occasion.showing !== 'game') return choiceOf(options.mode, options);
  const { mode, puzzle } = occasion;
  if (mode === 'extra') return { mode, board: puzzle?.number };
  return choiceOf(isPuzzle(mode) ? options.mode : mode, options);
}

export const starts: Starts<Atomino, Options> = {
  modes: {
    a: { boards: LEVELS.length, setup: (_, level) => setupOf('a', level) },
    b: { setup: () => setupOf('b') },
    zen: { setup: () => setupOf('zen') },
    journey: {
      kind: 'journey',
      boards: JOURNEY.length,
      setup: (_, number) => ({ role: 'game', mode: 'journey', number }),
    },
    extra: { boards: ROUND_WIDTHS.length, setup: (_, size) => roundOf(size) },
    demo: { kind: 'demo', setup: () => ({ role: 'demo', seed: randomSeed() }) },
  },
  choose,
  previewDaily,
  parameters: PARAMETERS,
  fromLink,
};
