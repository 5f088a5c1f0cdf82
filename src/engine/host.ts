import type { Game, Shapes } from './game.ts';
import { Loop, type Machine } from './loop.ts';
import type { Opening, ToWorker } from './messages.ts';
import { restore } from './restore.ts';

/** The worker's side of the conversation, for one inserted game. */
export class Host<S extends Shapes> {
  private readonly game: Game<S>;
  private readonly machine: Machine<S>;
  private loop: Loop<S> | null = null;

  constructor(game: Game<S>, machine: Machine<S>) {
    this.game = game;
    this.machine = machine;
  }

  receive(message: Exclude<ToWorker<S>, { kind: 'insert' }>): void {
    switch (message.kind) {
      case 'open':
        this.open(message.opening);
        break;
      case 'run':
        this.loop?.run();
        break;
      case 'pause':
        this.loop?.pause();
        this.loop?.wake();
        this.machine.post({ kind: 'paused' });
        break;
      case 'speed':
        this.loop?.setSpeed(message.speed);
        break;
      case 'input':
        this.loop?.apply(message.input);
        break;
      case 'look':
        this.loop?.show(message.look);
        break;
      case 'display':
        this.machine.surface.describe(message.display);
        this.loop?.wake();
        break;
      case 'repaint':
        this.loop?.repaint();
        break;
    }
  }

  private open(opening: Opening<S>): void {
    const { game, machine } = this;
    const opened = 'setup' in opening ? { state: game.start(opening.setup) } : restore(game.save, opening.snapshot);
    if ('refusal' in opened) {
      machine.post({ kind: 'refused', refusal: opened.refusal });
      return;
    }
    this.loop?.end();
    this.loop = new Loop(game, opened.state, machine);
  }
}
