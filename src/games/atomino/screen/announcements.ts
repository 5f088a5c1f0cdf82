// What a screen reader is told as a game goes on.
import { sentences } from '../../../i18n/figures.ts';
import { MOST_STARS } from '../../../lib/stars.ts';
import { uiText } from '../../../ui/text/index.ts';
import { isAtom } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import { currentPiece } from '../rules/pit.ts';
import type { Status } from '../rules/status.ts';
import { PIT_WARNING } from '../rules/tuning.ts';
import type { Text } from '../text/index.ts';
import { squareName } from './names.ts';

export function pitAnnouncement(status: Status, text: Text): string {
  if (status.pit.length === 0 || status.ending) return '';
  const waiting = status.pit.slice(1).map(text.piece).join(', ');
  return sentences(text.current(text.piece(currentPiece(status))), waiting && text.next(waiting));
}

function moveAnnouncement({ square, outcome, points, bonus }: Cue & { kind: 'moved' }, text: Text): string {
  return sentences(
    (outcome.vanished || isAtom(outcome.board[square])) && `${squareName(outcome.board, square, text)}.`,
    outcome.lifted !== null && text.lifted(outcome.lifted),
    ...outcome.molecules.map(({ length }) => text.molecule(length)),
    points + bonus > 0 && text.points(points + bonus),
  );
}

/** `status` is the one that the cue has led to. */
export function announcementOf(cue: Cue, status: Status, text: Text): string | undefined {
  switch (cue.kind) {
    case 'moved':
      return sentences(moveAnnouncement(cue, text), pitAnnouncement(status, text));
    case 'undone':
    case 'redone':
      return sentences(text[cue.kind], pitAnnouncement(status, text));
    case 'levelBegun':
      return pitAnnouncement(status, text);
    case 'won':
    case 'cleared':
      return status.award && `${uiText.current.stars(status.award.stars, MOST_STARS)}.`;
    case 'rotated':
      return text.rotated(status.turns);
    case 'refused':
      return text.refused;
    case 'offered':
      return text.extraRound;
    case 'dropped':
      return cue.pitCount >= PIT_WARNING ? text.pitHolds(cue.pitCount) : undefined;
    default:
      return undefined;
  }
}
