import type { Game, GameTypes } from '../../contract/game.ts';
import type { ToWorker } from '../../contract/messages.ts';
import { Host } from '../host.ts';
import { Surface } from '../surface.ts';
import { realTiming } from '../ticker.ts';

const GAMES = import.meta.glob<Game<GameTypes>>('../../games/*/game.ts', { import: 'game' });

let host: Host<GameTypes> | undefined;

export async function receive(message: ToWorker): Promise<void> {
  if (message.kind !== 'insert') {
    host?.receive(message);
    return;
  }
  const load = GAMES[`../../games/${message.game}/game.ts`];
  if (!load) throw new Error(`There is no game named ${message.game}.`);
  const surface = new Surface(message.canvas);
  host = new Host(await load(), { surface, timing: realTiming, post: (reply) => postMessage(reply) });
  // A crash of the GPU process takes the canvas and every cached picture with it.
  message.canvas.addEventListener('contextrestored', () => host?.receive({ kind: 'repaint' }));
}
