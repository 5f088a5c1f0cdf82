import type { Saves } from '../../../contract/disk.ts';
import type { Origin } from '../../../contract/origin.ts';
import { clockText } from '../../../i18n/figures.ts';
import type { LinkParameters } from '../../../links/link.ts';
import { uiText } from '../../../ui/text/index.ts';
import { FACINGS } from '../level/format.ts';
import { localize } from '../level/localize.ts';
import { packLevel } from '../level/pack.ts';
import { type State, save } from '../rules/state.ts';
import { TICKS_PER_SECOND } from '../rules/tuning.ts';
import { wolfcloneText } from '../text/index.ts';
import type { WolfClone } from '../types.ts';
import type { Options } from './options.ts';
import { boardOfRun, nameOfRun, replayOfRun } from './overtime.ts';
import { noteProgress } from './progress.ts';
import { followsDifficulty } from './starts.ts';

function describe({ level, chapter, difficulty, ticks, world, run }: State): { name: string; progress: string } {
  const text = wolfcloneText.current;
  const title = localize(level.name);
  const figures = [
    text.difficulties[difficulty],
    clockText(ticks / TICKS_PER_SECOND),
    text.health(world.player.health),
  ];
  if (run) return { name: nameOfRun(run), progress: figures.join(', ') };
  return {
    name: chapter === null ? title : uiText.current.labelled(text.level(chapter), title),
    progress: figures.join(', '),
  };
}

async function boardOf({ level, chapter, difficulty, run }: State): Promise<LinkParameters> {
  if (run) return boardOfRun(run, difficulty);
  return chapter === null ? { difficulty, map: await packLevel(level) } : { level: chapter, difficulty };
}

function replay(state: State, origin: Origin, options: Options): WolfClone['setup'] {
  const { level, chapter, start } = state;
  const difficulty = followsDifficulty(origin) ? options.difficulty : state.difficulty;
  if (state.run) return replayOfRun(state.run, difficulty);
  if (chapter !== null) return { chapter, difficulty };
  const facing = start && FACINGS[Math.round(start.angle / (Math.PI / 2))];
  return { level, difficulty, start: start ? { x: start.x, y: start.y, facing: facing ?? undefined } : undefined };
}

export const saves: Saves<WolfClone, Options> = { format: save, describe, boardOf, replay, noteProgress };
