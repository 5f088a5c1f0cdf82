import type { GameTypes } from '../../contract/game.ts';
import type { FromWorker, Opening, ToWorker } from '../../contract/messages.ts';

/** A worker that has not answered a pause by now is stuck, and is not waited for. */
const PAUSE_LIMIT_MS = 1000;

type Answer = Extract<FromWorker, { kind: 'opened' | 'refused' }>;
export type Report = Exclude<FromWorker, Answer | { kind: 'paused' }>;

export type GameWorker = Pick<Worker, 'postMessage' | 'onmessage' | 'onerror' | 'terminate'>;

export interface WorkerListener {
  onReport(report: Report): void;
  onCrash(): void;
}

export function startWorker(game: string, element: HTMLCanvasElement): GameWorker {
  const worker = new Worker(new URL('../../engine/entries/worker.ts', import.meta.url), { type: 'module' });
  const canvas = element.transferControlToOffscreen();
  worker.postMessage({ kind: 'insert', game, canvas } satisfies ToWorker, [canvas]);
  return worker;
}

/** The main thread's end of the line to one game's worker. */
export class WorkerClient {
  private readonly worker: GameWorker;
  private readonly awaitingOpen: ((answer: Answer) => void)[] = [];
  private readonly awaitingPause: (() => void)[] = [];

  constructor(worker: GameWorker, listener: WorkerListener) {
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.kind === 'opened' || data.kind === 'refused') this.awaitingOpen.shift()?.(data);
      else if (data.kind === 'paused') this.awaitingPause.shift()?.();
      else listener.onReport(data);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      console.error('The game stopped:', event.message);
      worker.terminate();
      listener.onCrash();
    };
  }

  tell(message: Exclude<ToWorker, { kind: 'insert' | 'open' | 'pause' }>): void {
    // Until the next game has opened, these come from the screen of the last one.
    const isStale = this.awaitingOpen.length > 0 && (message.kind === 'input' || message.kind === 'look');
    if (!isStale) this.worker.postMessage(message);
  }

  open(opening: Opening<GameTypes>): Promise<Answer> {
    this.worker.postMessage({ kind: 'open', opening } satisfies ToWorker);
    return new Promise((resolve) => this.awaitingOpen.push(resolve));
  }

  /** Settles once the last snapshot has been reported. */
  pause(): Promise<void> {
    this.worker.postMessage({ kind: 'pause' } satisfies ToWorker);
    return new Promise((resolve) => {
      this.awaitingPause.push(resolve);
      setTimeout(resolve, PAUSE_LIMIT_MS);
    });
  }

  async close(): Promise<void> {
    await this.pause();
    this.worker.terminate();
  }
}
