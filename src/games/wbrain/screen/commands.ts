import type { Play } from '../../../contract/screen.ts';
import type { Status } from '../rules/status.ts';
import { search } from '../setup/starts.ts';
import type { WBrain } from '../types.ts';
import type { Action } from './keymap.ts';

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

export function runCommand(command: Command, status: Status, play: Play<WBrain>): void {
  if (!isAvailable(command, status)) return;
  const { puzzle, moves, orders } = status;
  switch (command) {
    case 'hint':
      search('advise', { puzzle, moves, orders }).then((advice) => advice && play.send({ kind: 'advise', advice }));
      break;
    case 'new':
      play.start();
      break;
    case 'info':
      play.open('help');
      break;
    case 'scores':
    case 'games':
      play.open(command);
      break;
    case 'share':
      play.share();
      break;
    default:
      play.send({ kind: command });
  }
}
