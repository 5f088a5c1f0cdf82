// What is said of a finished level or puzzle: its stars, or what lost it.
import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { range } from '../../../lib/numbers.ts';
import { earnedOn, starsOf } from '../../../storage/stars.ts';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { StarResult } from '../../../ui/modes/stars.tsx';
import { uiText } from '../../../ui/text/index.ts';
import { type Review, reviewOf } from '../coach/review.ts';
import { pointsForStar } from '../rules/awards.ts';
import { chapterOf, firstOf, JOURNEY, PUZZLES_PER_CHAPTER } from '../rules/journey.ts';
import { levelAt, type Task } from '../rules/levels.ts';
import type { Status } from '../rules/status.ts';
import { PIT_WARNING } from '../rules/tuning.ts';
import type { Options } from '../setup/options.ts';
import { atominoText, coachText, type Text } from '../text/index.ts';
import type { Atomino } from '../types.ts';
import styles from './results.module.css';

type Props = MenuProps<Atomino, Options>;

function LevelStars({ stars, task }: { stars: number; task: Task }): VNode {
  const { needs } = useText(atominoText);
  const third = task.kind === 'molecules' ? needs.points(pointsForStar(task)) : needs[task.kind];
  return <StarResult earned={stars} needs={[needs.calmPit(PIT_WARNING), third]} />;
}

/** Where a chapter ends, what comes next. */
function milestoneOf({ mode, puzzle }: Status, text: Text): string | undefined {
  if (mode !== 'journey' || !puzzle || puzzle.number % PUZZLES_PER_CHAPTER !== 0) return undefined;
  if (puzzle.number === JOURNEY.length) return text.journeyDone;
  return text.nextChapter(text.chapters[chapterOf(puzzle.number + 1)].name);
}

/** Lies over the emptied board: after a puzzle, and between two levels with the next one's task and password. */
export function ResultCard({ status, middle }: { status: Status; middle: number }): VNode | null {
  const text = useText(atominoText);
  const { withoutHints } = useText(uiText);
  const { award, puzzle, stage, phase, moves } = status;
  const place = { '--middle': `${middle}px` };
  if (award && puzzle) {
    const milestone = milestoneOf(status, text);
    return (
      <section class={styles.card} style={place}>
        <h2>{text.closedIn(moves)}</h2>
        <StarResult earned={award.stars} needs={[withoutHints, text.needs.par(puzzle.par)]} />
        {milestone && <p class={styles.next}>{milestone}</p>}
      </section>
    );
  }
  if (!award || !stage || phase !== 'cleared') return null;
  const next = levelAt(stage.level + 1);
  return (
    <section class={styles.card} style={place}>
      <LevelStars stars={award.stars} task={stage.task} />
      <div class={styles.next}>
        <h2>{text.level(stage.level + 1)}</h2>
        <p>{text.task(next.task)}</p>
        <p>
          {text.password} <b>{next.password}</b>
        </p>
      </div>
    </section>
  );
}

function Coach({ review, play }: { review: Review } & Pick<Props, 'play'>): VNode {
  const { chapters } = useText(atominoText);
  const text = useText(coachText);
  const earned = useStored(starsOf('atomino'));
  const first = firstOf(review.chapter);
  const boards = range(PUZZLES_PER_CHAPTER).map((step) => first + step);
  const board = boards.find((one) => !earnedOn(earned, 'journey', one)) ?? first;
  return (
    <div class={styles.coach}>
      <p>{review.cause === 'pace' ? text.pace(review.move, review.drop) : text.slips[review.cause](review.count)}</p>
      <button type="button" class="button" onClick={() => play.resume({ mode: 'journey', board })}>
        {text.practise(chapters[review.chapter].name)}
      </button>
    </div>
  );
}

/** On the frame's score card. */
export function Summary({ status: { stage, award }, play }: Props): VNode | null {
  if (!stage) return null;
  if (award) return <LevelStars stars={award.stars} task={stage.task} />;
  const review = reviewOf(stage);
  return review ? <Coach review={review} play={play} /> : null;
}
