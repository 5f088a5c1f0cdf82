// What the puzzles' journeys have in common on screen.
import type { ComponentChildren, VNode } from 'preact';
import type { GameTypes } from '../../contract/game.ts';
import type { Play } from '../../contract/screen.ts';
import { at } from '../../lib/numbers.ts';
import { nextBoard, starsOf } from '../../storage/stars.ts';
import { PressButton } from '../controls/buttons.tsx';
import { MAP } from '../controls/icon.tsx';
import { useStored } from '../hooks/observe.ts';
import { useText } from '../hooks/text.ts';
import { BoardChooser, ModeButton, ModeList } from '../modes/mode-list.tsx';
import { Stars } from '../modes/stars.tsx';
import { uiText } from '../text/index.ts';
import styles from './journey.module.css';
import { teachingText } from './text/index.ts';

/** A journey in the player's language. Its boards are counted from 1. */
export interface Journey {
  chapters: readonly { name: string; about: string }[];
  boardsPerChapter: number;
}

function chapterName({ chapters, boardsPerChapter }: Journey, board: number): string {
  return at(chapters, Math.floor((board - 1) / boardsPerChapter)).name;
}

/** At a chapter's end, what comes next. */
export function milestoneOf(journey: Journey, board: number): string | undefined {
  const { nextChapter, lastBoard } = teachingText.current;
  const chaptersDone = board / journey.boardsPerChapter;
  if (!Number.isInteger(chaptersDone)) return undefined;
  return chaptersDone === journey.chapters.length ? lastBoard : nextChapter(chapterName(journey, board + 1));
}

interface JourneyButtonProps {
  journey: Journey;
  board: number;
  /** Those that the board can still earn. */
  stars: number;
  /** The board is over, so those are its stars. */
  isEarned: boolean;
  /** Follows the chapter's name. */
  detail?: string;
  onPress(): void;
}

/** Heads a board of the journey, and leads to the others. */
export function JourneyButton({ journey, board, stars, isEarned, detail, onPress }: JourneyButtonProps): VNode {
  const text = useText(uiText);
  const name = chapterName(journey, board);
  return (
    <PressButton class={styles.heading} label={`${text.board(board)}, ${name}: ${text.modes}`} onPress={onPress}>
      <b>
        {text.board(board)} <Stars earned={stars} class={isEarned ? undefined : styles.inReach} />
      </b>
      {detail ? `${name} · ${detail}` : name}
    </PressButton>
  );
}

interface JourneyModesProps<G extends GameTypes> {
  game: string;
  play: Play<G>;
  journey: Journey;
  /** What the stars need. */
  about: string;
  /** The board on screen, while it is unfinished. */
  underWay: number | null;
  /** A button for each of the game's other modes. */
  children: ComponentChildren;
  /** For a game that lists the boards of other modes below, while one of those is in hand. */
  isFolded?: boolean;
}

/** A puzzle's sheet of modes: on with the journey, the other modes, and then every board. */
export function JourneyModes<G extends GameTypes>(props: JourneyModesProps<G>): VNode {
  const { game, play, journey, about, underWay, children, isFolded } = props;
  const { chapters, boardsPerChapter } = journey;
  const text = useText(uiText);
  const earned = useStored(starsOf(game));
  const onward = underWay ?? nextBoard(earned, 'journey', chapters.length * boardsPerChapter);
  const open = (board: number): void => play.resume({ mode: 'journey', board });
  return (
    <>
      <ModeList>
        {onward && (
          <ModeButton
            icon={MAP}
            name={text.journey}
            about={`${text.board(onward)} · ${chapterName(journey, onward)}`}
            play={play}
            choice={{ mode: 'journey', board: onward }}
          />
        )}
        {children}
      </ModeList>
      <BoardChooser
        game={game}
        mode="journey"
        title={text.journey}
        about={about}
        chapters={chapters.map((chapter, index) => ({
          name: `${index + 1}. ${chapter.name}`,
          about: chapter.about,
          boards: boardsPerChapter,
        }))}
        current={onward}
        isFolded={isFolded}
        onChoose={open}
      />
    </>
  );
}
