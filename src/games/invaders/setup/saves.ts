import type { Saves } from '../../../contract/disk.ts';
import type { Origin } from '../../../contract/origin.ts';
import { resultText } from '../../../i18n/figures.ts';
import { type LinkParameters, randomSeed } from '../../../links/link.ts';
import { timeOf } from '../rules/calendar.ts';
import { type State, save } from '../rules/state.ts';
import type { Status } from '../rules/status.ts';
import { invadersText, weekText } from '../text/index.ts';
import type { Invaders } from '../types.ts';
import { type Options, storedOptions } from './options.ts';

function describe(state: State): { name: string; progress: string } {
  const { saved, levelNumber, classic } = invadersText.current;
  const { title, practising, days, when } = weekText.current;
  const { withBunkers, level, score, lives } = state;
  const standing = (place: string): string => saved.progress(place, resultText(score, 'points'), lives);
  if (state.mode === 'classic')
    return { name: saved.name(classic, withBunkers), progress: standing(levelNumber(level)) };
  const { practice } = state;
  const mode = practice ? practising(practice.isOneDay ? (days[timeOf(level).day] ?? title) : title) : title;
  return { name: saved.name(mode, withBunkers), progress: standing(when(timeOf(level))) };
}

function boardOf(state: State): LinkParameters | null {
  if (state.seed === undefined) return null;
  const board = { seed: state.seed, bunkers: state.withBunkers ? 'on' : 'off' };
  if (state.mode === 'classic') return board;
  const { practice } = state;
  const week = { mode: 'week', ...board };
  if (!practice) return week;
  return practice.isOneDay ? { ...week, day: timeOf(practice.wave).day + 1 } : { ...week, wave: practice.wave };
}

function replay(state: State): Invaders['setup'] {
  const setup = { seed: state.seed ?? randomSeed(), withBunkers: state.withBunkers };
  return state.mode === 'week' ? { ...setup, mode: 'week', practice: state.practice } : setup;
}

/** The mode that the player chose last is the one that the disk opens with. */
function noteProgress({ begun }: Status, origin: Origin): void {
  const mode = !begun && origin.kind === 'own' && origin.mode;
  if ((mode === 'week' || mode === 'main') && mode !== storedOptions.value.mode) {
    storedOptions.update((before) => ({ ...before, mode }));
  }
}

export const saves: Saves<Invaders, Options> = { format: save, describe, boardOf, replay, noteProgress };
