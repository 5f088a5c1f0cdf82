import type { Play } from '../../../contract/screen.ts';
import type { BookmarkPlace } from '../../../ui/teaching/bookmark-key.tsx';
import type { Advice } from '../rules/hint.ts';
import { firstBoardOf, JOURNEY_BOARDS } from '../rules/journey.ts';
import { techniquesOf } from '../rules/state.ts';
import type { Status } from '../rules/status.ts';
import { search } from '../setup/starts.ts';
import type { WBrain } from '../types.ts';
import type { Action } from './keymap.ts';

export type Command = Action | 'share' | 'scores' | 'games' | 'modes' | 'freePlay';

/** What commands act on. */
export interface CommandContext {
  status: Status;
  play: Play<WBrain>;
  /** Takes up the pencil, or puts it down. */
  switchTool(): void;
}

/** The one thing that the note offers to do, on a button beside its words. */
export function offerOf({ hint, canPlayOut, tried, solved }: Status): 'takeBack' | 'playOut' | 'keep' | null {
  if (solved) return null;
  if (hint?.finding.kind === 'wrongMove') return 'takeBack';
  if (canPlayOut) return 'playOut';
  return !hint && tried?.length ? 'keep' : null;
}

export function bookmarkPlace({ tried }: Status): BookmarkPlace {
  if (tried === null) return 'none';
  return tried.length === 0 ? 'here' : 'behind';
}

/** The journey brings in the pencil and the bookmark with the chapter that first needs to plan ahead. */
export function hasPencil({ journey }: Status): boolean {
  return journey === null || journey >= firstBoardOf('saveForLast');
}

export function isAvailable(command: Command, status: Status): boolean {
  const { steps, solved, guided } = status;
  switch (command) {
    case 'undo':
    case 'retry':
      return steps > 0 && !solved;
    case 'redo':
      return status.canRedo;
    case 'hint':
      return !guided && !solved;
    case 'aside':
      return hasPencil(status) && !solved;
    case 'bookmark':
      return hasPencil(status) && !guided && !solved;
    case 'new':
      return status.journey === null;
    default:
      return true;
  }
}

export function adviceOn(status: Status): Promise<Advice | undefined> {
  const { puzzle, moves, aside, orders } = status;
  return search('advise', { position: { puzzle, moves, aside }, orders, techniques: techniquesOf(status) });
}

export function runCommand(command: Command, context: CommandContext): void {
  const { status, play } = context;
  if (!isAvailable(command, status)) return;
  switch (command) {
    case 'hint':
      if (status.hint && status.hint.shown !== 'move') play.send({ kind: 'explain' });
      else adviceOn(status).then((advice) => advice && play.send({ kind: 'advise', advice }));
      break;
    case 'aside':
      context.switchTool();
      break;
    case 'bookmark':
      play.send({ kind: status.tried?.length ? 'toBookmark' : 'bookmark' });
      break;
    case 'accept':
      accept(context);
      break;
    case 'new':
      play.start();
      break;
    case 'freePlay':
      play.resume({ mode: 'main' });
      break;
    case 'info':
      play.open('help');
      break;
    case 'scores':
    case 'games':
    case 'modes':
      play.open(command);
      break;
    case 'share':
      play.share();
      break;
    default:
      play.send({ kind: command });
  }
}

/** Takes the note's offer, or goes on from a finished board of the journey. */
function accept({ status, play }: CommandContext): void {
  const { solved, journey } = status;
  const offer = offerOf(status);
  if (offer) play.send({ kind: offer === 'keep' ? 'bookmark' : offer });
  else if (solved && journey !== null && journey < JOURNEY_BOARDS) play.resume({ mode: 'journey', board: journey + 1 });
}
