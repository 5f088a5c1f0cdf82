import type { Shapes } from '../../engine/game.ts';
import type { FromWorker, Opening, ToWorker } from '../../engine/messages.ts';

/** A worker that has not answered a pause by now is stuck, and is not waited for. */
const PAUSE_LIMIT_MS = 1000;

type Answer = Extract<FromWorker, { kind: 'opened' | 'refused' }>;
export type Report = Exclude<FromWorker, Answer | { kind: 'paused' }>;

export interface DriveListener {
  onReport(report: Report): void;
  onCrash(): void;
}

/** The main thread's end of the line to one game's worker. */
export class Drive {
  private readonly worker = new Worker(new URL('../../worker.ts', import.meta.url), { type: 'module' });
  private readonly awaitingOpen: ((answer: Answer) => void)[] = [];
  private readonly awaitingPause: (() => void)[] = [];

  constructor(game: string, element: HTMLCanvasElement, listener: DriveListener) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (data.kind === 'opened' || data.kind === 'refused') this.awaitingOpen.shift()?.(data);
      else if (data.kind === 'paused') this.awaitingPause.shift()?.();
      else listener.onReport(data);
    };
    this.worker.onerror = (event): void => {
      event.preventDefault();
      console.error('The game stopped:', event.message);
      this.worker.terminate();
      listener.onCrash();
    };
    const canvas = element.transferControlToOffscreen();
    this.worker.postMessage({ kind: 'insert', game, canvas } satisfies ToWorker, [canvas]);
  }

  tell(message: Exclude<ToWorker, { kind: 'insert' | 'open' | 'pause' }>): void {
    // Until the next game has opened, these come from the screen of the last one.
    const isStale = this.awaitingOpen.length > 0 && (message.kind === 'input' || message.kind === 'look');
    if (!isStale) this.worker.postMessage(message);
  }

  open(opening: Opening<Shapes>): Promise<Answer> {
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

  async eject(): Promise<void> {
    await this.pause();
    this.worker.terminate();
  }
}
