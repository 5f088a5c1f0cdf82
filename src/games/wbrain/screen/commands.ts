import type { Play } from '../../../ui/disk.ts';
import { search } from '../deals.ts';
import type { Action } from '../keymap.ts';
import type { Status } from '../rules/status.ts';
import type { WBrain } from '../shapes.ts';

export type Command = Action | 'share' | 'scores' | 'games';

export function isAvailable(command: Command, status: Status): boolean {
  switch (command) {
    case 'undo':
    case 'retry':
      return status.moves.length > 0 && !status.solved;
    case 'redo':
      return status.canRedo;
    case 'hint':
      return status.guided === null && !status.solved;
    case 'new':
      return status.stage === null;
    default:
      return true;
  }
}

export function carryOut(command: Command, status: Status, play: Play<WBrain>): void {
  if (!isAvailable(command, status)) return;
  const { puzzle, moves, orders } = status;
  switch (command) {
    case 'hint':
      search('advise', { puzzle, moves, orders }).then((advice) => advice && play.send({ kind: 'advise', advice }));
      break;
    case 'new':
      play.newGame();
      break;
    case 'info':
      play.openSheet('help');
      break;
    case 'scores':
    case 'games':
      play.openSheet(command);
      break;
    case 'share':
      play.shareResult();
      break;
    default:
      play.send({ kind: command });
  }
}
