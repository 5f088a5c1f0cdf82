import type { Origin } from '../../contract/origin.ts';
import type { Deal, Description } from '../../ui/disk.ts';
import { clockText } from '../../ui/figures.ts';
import type { Link, LinkParameters } from '../../ui/link.ts';
import { currentLanguage } from '../../ui/text.ts';
import { dealLevel, LEVEL_PARAMETERS } from './editor/links.ts';
import { DIFFICULTIES, type Difficulty, FACINGS } from './level/format.ts';
import { packLevel } from './level/pack.ts';
import type { Options } from './options.ts';
import { CHAPTERS, nextChapter, progress } from './progress.ts';
import type { Setup } from './rules/start.ts';
import type { State } from './rules/state.ts';
import type { Status } from './rules/status.ts';
import { TICKS_PER_SECOND } from './rules/tuning.ts';
import type { WolfClone } from './shapes.ts';
import { wolfcloneText } from './text.ts';

export const PARAMETERS = ['level', 'difficulty', ...LEVEL_PARAMETERS];

export const CAMPAIGN_MODE = { kind: 'own', mode: 'campaign' } as const;

export function dealChapter(chapter: number, difficulty: Difficulty): Deal<WolfClone> {
  return { setup: { chapter, difficulty, briefing: true }, origin: CAMPAIGN_MODE };
}

/** New game goes back to the beginning. The levels that have been reached stay open. */
export function dealFresh({ difficulty }: Options): Deal<WolfClone> {
  return dealChapter(1, difficulty);
}

export async function dealFirst({ difficulty }: Options): Promise<Deal<WolfClone>> {
  return dealChapter(nextChapter(await progress.load()), difficulty);
}

export async function dealLink(link: Link, options: Options): Promise<Deal<WolfClone>> {
  const difficulty = link.oneOf('difficulty', DIFFICULTIES) ?? options.difficulty;
  const chapter = link.whole('level', 1, CHAPTERS.length) ?? 1;
  return (await dealLevel(link, difficulty)) ?? { setup: { chapter, difficulty }, origin: { kind: 'link' } };
}

/** The player's own games and tests follow the option. Any other keeps the difficulty that it came with. */
export function followsDifficulty({ kind }: Origin): boolean {
  return kind === 'own' || kind === 'test';
}

/** After a link's level comes the next on the same terms, and the player's own campaign stays where it is. */
export function dealNext(chapter: number, { difficulty }: Status, origin: Origin, options: Options): Deal<WolfClone> {
  const isOwn = origin.kind === 'own';
  const next = dealChapter(chapter + 1, isOwn ? options.difficulty : difficulty);
  return { ...next, origin: isOwn ? origin : { kind: 'link' }, continues: true };
}

export function replay(state: State, origin: Origin, options: Options): Setup {
  const { level, chapter, start } = state;
  const difficulty = followsDifficulty(origin) ? options.difficulty : state.difficulty;
  if (chapter !== null) return { chapter, difficulty };
  const facing = start && FACINGS[Math.round(start.angle / (Math.PI / 2))];
  return { level, difficulty, start: start ? { x: start.x, y: start.y, facing: facing ?? undefined } : undefined };
}

export async function boardOf({ level, chapter, difficulty }: State): Promise<LinkParameters> {
  return chapter === null ? { difficulty, map: await packLevel(level) } : { level: chapter, difficulty };
}

export function describe({ level, chapter, difficulty, ticks, world }: State): Description {
  const text = wolfcloneText[currentLanguage()];
  const title = text.say(level.name);
  const figures = [
    text.difficulties[difficulty],
    clockText(ticks / TICKS_PER_SECOND),
    text.health(world.player.health),
  ];
  return { name: chapter === null ? title : `${text.level(chapter)}: ${title}`, progress: figures.join(', ') };
}
