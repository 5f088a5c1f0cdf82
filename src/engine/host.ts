import type { Game, GameTypes } from '../contract/game.ts';
import type { Opening, ToWorker } from '../contract/messages.ts';
import { restore } from '../contract/restore.ts';
import { Loop, type WorkerEnvironment } from './loop.ts';

/** The worker's side of the conversation, for one inserted game. */
export class Host<G extends GameTypes> {
  private readonly game: Game<G>;
  private readonly environment: WorkerEnvironment<G>;
  private loop: Loop<G> | null = null;

  constructor(game: Game<G>, environment: WorkerEnvironment<G>) {
    this.game = game;
    this.environment = environment;
  }

  receive(message: Exclude<ToWorker<G>, { kind: 'insert' }>): void {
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
        this.environment.post({ kind: 'paused' });
        break;
      case 'speed':
        this.loop?.setSpeed(message.speed);
        break;
      case 'input':
        this.loop?.apply(message.input);
        break;
      case 'look':
        this.loop?.setLook(message.look);
        break;
      case 'display':
        this.environment.surface.setDisplay(message.display);
        this.loop?.wake();
        break;
      case 'repaint':
        this.loop?.repaint();
        break;
    }
  }

  private open(opening: Opening<G>): void {
    const { game, environment } = this;
    const opened = 'setup' in opening ? { state: game.start(opening.setup) } : restore(game.save, opening.snapshot);
    if ('refusal' in opened) {
      environment.post({ kind: 'refused', refusal: opened.refusal });
      return;
    }
    this.loop?.end();
    this.loop = new Loop(game, opened.state, environment);
  }
}
