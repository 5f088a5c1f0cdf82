import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { clockText, resultText } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import { nextBoard, starsOf } from '../../../storage/stars.ts';
import { BULB, CUP, FLAME, PLAY, STAR } from '../../../ui/controls/icon.tsx';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { BoardChooser, ModeButton } from '../../../ui/modes/mode-list.tsx';
import { JourneyModes } from '../../../ui/teaching/journey.tsx';
import { CHAPTERS, PUZZLES_PER_CHAPTER } from '../rules/journey.ts';
import { LEVELS, LEVELS_PER_PLACE, levelAt } from '../rules/levels.ts';
import { ARCADE_MODES, type ArcadeMode } from '../rules/position.ts';
import { ROUND_WIDTHS } from '../rules/tuning.ts';
import type { Options } from '../setup/options.ts';
import { progress } from '../setup/progress.ts';
import { choiceOf } from '../setup/starts.ts';
import { atominoText, type Text } from '../text/index.ts';
import type { Atomino } from '../types.ts';
import { PasswordForm } from './password-form.tsx';

const ICONS = { a: CUP, b: FLAME, zen: BULB };

function aboutMode(mode: ArcadeMode, { level }: Options, text: Text): string {
  return { a: text.aboutLevels(level, LEVELS.length), b: text.aboutEndless, zen: text.aboutZen }[mode];
}

function levelWords(level: number, best: number | undefined, text: Text): { name: string; about: string } {
  const { task } = levelAt(level);
  const figure = best !== undefined && (task.kind === 'pattern' ? clockText(best) : resultText(best, 'points'));
  return { name: text.level(level), about: figure ? `${text.task(task)}. ${text.best(figure)}` : text.task(task) };
}

type Props = MenuProps<Atomino, Options>;

function LevelChooser({ status, options, play }: Props): VNode {
  const text = useText(atominoText);
  const reached = useStored(progress).level;
  const startLevel = (board: number): void => play.start({ mode: 'a', board });
  return (
    <>
      <BoardChooser
        game="atomino"
        mode="a"
        title={text.modeName('a')}
        chapters={text.places.map((name) => ({ name, boards: LEVELS_PER_PLACE }))}
        current={status.stage?.level ?? options.level}
        isFolded={status.stage === null}
        describe={(level, best) => levelWords(level, best, text)}
        isLocked={(level) => level > reached}
        onChoose={startLevel}
      />
      <PasswordForm onChoose={startLevel} />
      {reached > 1 && <p>{text.passwordOf(reached, levelAt(reached).password)}</p>}
    </>
  );
}

export function Modes(props: Props): VNode {
  const { status, options, play } = props;
  const text = useText(atominoText);
  const earned = useStored(starsOf('atomino'));
  const nextRound = nextBoard(earned, 'extra', ROUND_WIDTHS.length) ?? ROUND_WIDTHS.length;
  const isOnJourney = status.mode === 'journey';

  return (
    <>
      <JourneyModes
        game="atomino"
        play={play}
        journey={{ chapters: CHAPTERS.map((chapter) => text.chapters[chapter]), boardsPerChapter: PUZZLES_PER_CHAPTER }}
        about={text.journeyTask}
        underWay={isOnJourney && !status.ending ? (status.puzzle?.number ?? null) : null}
        isFolded={!isOnJourney}
      >
        {ARCADE_MODES.map((mode) => (
          <ModeButton
            key={mode}
            icon={ICONS[mode]}
            name={text.modeName(mode)}
            about={aboutMode(mode, options, text)}
            play={play}
            choice={choiceOf(mode, options)}
          />
        ))}
        <ModeButton
          icon={STAR}
          name={text.extraRound}
          about={text.aboutExtra}
          play={play}
          choice={{ mode: 'extra', board: nextRound }}
        />
        <ModeButton icon={PLAY} name={text.demo} about={text.aboutDemo} play={play} choice={{ mode: 'demo' }} />
      </JourneyModes>
      <LevelChooser {...props} />
      <BoardChooser
        game="atomino"
        mode="extra"
        title={text.extraRound}
        chapters={[{ boards: ROUND_WIDTHS.length }]}
        current={status.mode === 'extra' ? status.puzzle?.number : nextRound}
        describe={(size) => ({ name: text.roundSize(at(ROUND_WIDTHS, size - 1)) })}
        onChoose={(board) => play.start({ mode: 'extra', board })}
      />
    </>
  );
}
