import type { Day } from '../../engine/days.ts';
import type { Deal, Description } from '../../ui/disk.ts';
import { resultText } from '../../ui/figures.ts';
import { BadLink, type Link, type LinkParameters, randomSeed } from '../../ui/link.ts';
import { currentLanguage, inEveryLanguage } from '../../ui/text.ts';
import { words } from '../../ui/words.ts';
import type { Options } from './options.ts';
import { type Piece, VALENCES } from './rules/board.ts';
import { levelAt, levelOfPassword } from './rules/levels.ts';
import { MODES, type Mode } from './rules/position.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import { LONGEST_DEAL } from './rules/tuning.ts';
import type { Atomino } from './shapes.ts';
import { atominoText } from './text.ts';

export const PARAMETERS = ['mode', 'seed', 'password', 'deal'];

export const TITLE: Deal<Atomino> = { setup: { role: 'title' }, origin: { kind: 'demo' } };
export const LESSON: Deal<Atomino> = { setup: { role: 'lesson' }, origin: { kind: 'lesson' } };

export function dealGame(mode: Mode, level: number): Deal<Atomino> {
  return { setup: { role: 'game', mode, level, seed: randomSeed() }, origin: { kind: 'own', mode } };
}

export function dealFresh({ mode, level }: Options, from: Status | null): Deal<Atomino> {
  return dealGame(from?.showing === 'game' ? from.mode : mode, level);
}

export function dealFirst(): Deal<Atomino> {
  return TITLE;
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
  return { setup: { role: 'game', mode, level, deal, seed: link.seed() ?? randomSeed() }, origin: { kind: 'link' } };
}

export function needsNewGame(options: Options, before: Options): boolean {
  return options.mode !== before.mode || options.level !== before.level;
}

export function boardOf({ history, outset }: State): LinkParameters | null {
  if (!outset) return null;
  const { mode } = history.present;
  const { seed, level } = outset;
  return mode === 'a' ? { mode, seed, password: levelAt(level).password } : { mode, seed };
}

/** The endless mode, with the same atoms in the same order for everyone. */
export function daily(day: Day): Setup {
  return { role: 'game', mode: 'b', seed: `daily-${day}` };
}

export function replay({ history, outset }: State): Setup {
  return { role: 'game', mode: history.present.mode, seed: randomSeed(), ...outset };
}

export function describe({ role, history }: State): Description {
  const text = atominoText[currentLanguage()];
  const { mode, stage, score, moves } = history.present;
  const name = text.modeName(mode);
  if (role === 'lesson') {
    const steps = text.lesson.length;
    return { name, progress: words[currentLanguage()].lesson(Math.min(moves + 1, steps), steps) };
  }
  const progress = text.saved(resultText(score, 'points'), moves);
  return { name, progress: stage ? `${text.level(stage.level)}, ${progress}` : progress };
}
