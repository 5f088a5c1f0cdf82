// The words beside the board: the task, or for a while a hint or a first-run tip. Nothing here ever covers the board.
import type { VNode } from 'preact';
import { sentences } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { uiText } from '../../../ui/text/index.ts';
import { rowOf, valenceAt } from '../rules/board.ts';
import type { Hint } from '../rules/hint.ts';
import { chapterOf, isGuided } from '../rules/journey.ts';
import { choicesAt } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import type { Status } from '../rules/status.ts';
import { ROUND_WIDTHS } from '../rules/tuning.ts';
import { atominoText, type CoachText, coachText, type Text } from '../text/index.ts';
import { placeName } from './names.ts';
import styles from './screen.module.css';

interface Words {
  heading: string;
  line: string;
  /** What the board shows of it, for a screen reader. */
  unseen?: string;
}

/** How often Rotate must still be pressed for a hint's move, once that is on show. */
export function pressesLeft(status: Status): number {
  const { hint, board, turns } = status;
  if (!hint || hint.kind === 'back' || hint.shown !== 'move') return 0;
  const choices = choicesAt(board, hint.move.square, currentPiece(status)).length;
  return (hint.move.turns + choices - (turns % choices)) % choices;
}

function hintWords(status: Status, hint: Hint, text: Text, coach: CoachText): Words {
  const lit = coach.lit(hint.evidence.map((square) => placeName(square, text)).join('; '));
  if (hint.kind === 'back') {
    if (hint.shown === 'where') return { heading: coach.hint, line: coach.lookBack(hint.moves), unseen: lit };
    return { heading: coach.goBack, line: status.phase === 'split' ? text.split : coach.noWayOn(hint.moves) };
  }
  const { square } = hint.move;
  if (hint.shown === 'where') return { heading: coach.hint, line: coach.lookAtRow(rowOf(square) + 1) };

  const piece = text.piece(currentPiece(status));
  const lifted = valenceAt(status.board, square);
  const { name, why } = coach.techniques[hint.technique];
  if (hint.shown === 'why') return { heading: name, line: why(piece, lifted), unseen: lit };

  const presses = pressesLeft(status);
  const unseen = `${placeName(square, text)}.`;
  const number = status.puzzle?.number ?? 0;
  const guide = hint.kind === 'guide' && isGuided(number) ? coach.guides[number][status.moves] : undefined;
  const move = guide ?? (lifted ? coach.exchange(piece, lifted) : coach.place(piece));
  return { heading: guide ? '' : name, line: sentences(move, presses > 0 && coach.rotateFirst(presses)), unseen };
}

function puzzleWords({ mode, phase }: Status, { number, par }: NonNullable<Status['puzzle']>, text: Text): Words {
  const heading = mode === 'extra' ? text.round(at(ROUND_WIDTHS, number - 1)) : uiText.current.board(number);
  if (phase === 'split' || phase === 'spent') return { heading, line: sentences(text[phase], text.takeBack) };
  if (phase === 'won') return { heading, line: text.cleared };
  if (mode === 'extra') return { heading, line: text.roundTask };
  return { heading, line: sentences(text.closeIn(par), text.chapters[chapterOf(number)].about) };
}

/** Where the player is, and what to do there. */
function taskWords(status: Status, text: Text): Words {
  const { showing, mode, phase, stage, puzzle, extraSize } = status;
  if (puzzle) return puzzleWords(status, puzzle, text);
  if (phase === 'extra') return { heading: text.extraRound, line: text.extraTask };
  if (showing === 'demo') return { heading: text.demo, line: text.demoPlays };
  const heading = stage ? text.level(stage.level) : text.modeName(mode);
  if (phase === 'lost' || phase === 'won' || phase === 'cleared') return { heading, line: text[phase] };
  if (stage) return { heading, line: stage.left > 0 ? text.task(stage.task) : text.clearUp };
  return { heading, line: extraSize ? text.endlessTask(extraSize) : text.zenTask };
}

export function Note({ status, tip }: { status: Status; tip: string | undefined }): VNode {
  const text = useText(atominoText);
  const coach = useText(coachText);
  const { hint, stage, phase } = status;
  const task = taskWords(status, text);
  const { heading, line, unseen } = hint ? hintWords(status, hint, text, coach) : task;
  const isUrgent = phase === 'split' || phase === 'spent' || (stage?.left === 0 && phase === 'playing');
  const showsTip = tip !== undefined && !hint && !isUrgent;
  return (
    <div class={styles.note} data-hint={hint !== null} data-urgent={isUrgent && !hint}>
      <p class={showsTip ? 'unseen' : undefined} aria-live="polite" aria-atomic="true">
        <b>{heading || task.heading}</b> <span>{line}</span>
        {unseen && <span class="unseen"> {unseen}</span>}
      </p>
      {showsTip && <p class={styles.tip}>{tip}</p>}
    </div>
  );
}
