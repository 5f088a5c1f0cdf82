import type { Game, GameTypes, View } from '../contract/game.ts';
import type { Post } from '../contract/messages.ts';
import { clamp } from '../lib/numbers.ts';
import { Reporter } from './reporter.ts';
import type { Surface } from './surface.ts';
import { Ticker, type Timing } from './ticker.ts';

/** With the next tick further off than this and nothing moving, the loop sleeps rather than draw. */
const WORTH_SLEEPING_MS = 50;
const LONGEST_FRAME_SECONDS = 0.1;

export interface WorkerEnvironment<G extends GameTypes> {
  surface: Surface;
  timing: Timing;
  post: Post<G>;
}

/** Runs one game: ticks it, draws it, and does nothing at all while it is paused or at rest. */
export class Loop<G extends GameTypes> {
  private readonly game: Game<G>;
  private readonly state: G['state'];
  private readonly surface: Surface;
  private readonly timing: Timing;
  private readonly reporter: Reporter<G>;
  private readonly ticker: Ticker;
  private view: View<G>;
  private look: G['look'] | undefined;
  private running = false;
  private frameId: number | null = null;
  private sleepId: number | null = null;
  private lastFrameTime: number | null = null;

  constructor(game: Game<G>, state: G['state'], { surface, timing, post }: WorkerEnvironment<G>) {
    game.clock?.release?.(state);
    this.game = game;
    this.state = state;
    this.surface = surface;
    this.timing = timing;
    this.ticker = new Ticker(game.clock?.ticksPerSecond ?? 1);
    this.view = game.createView(this.redraw);
    this.reporter = new Reporter(game, state, post);
  }

  run(): void {
    if (this.running) return;
    this.running = true;
    this.ticker.skipTo(this.timing.now());
    this.wake();
  }

  pause(): void {
    const now = this.timing.now();
    this.advance(now);
    this.running = false;
    this.game.clock?.release?.(this.state);
    this.reporter.flush(now);
    this.rest();
  }

  setSpeed(speed: number): void {
    this.advance(this.timing.now());
    this.ticker.setRate(speed * (this.game.clock?.ticksPerSecond ?? 1));
  }

  apply(input: G['input']): void {
    const now = this.timing.now();
    // Catching up first puts an input on the same tick whatever the display's rate.
    this.advance(now);
    this.game.apply(this.state, input, this.emit);
    this.reporter.afterInput(now);
    this.wake();
  }

  setLook(look: G['look']): void {
    this.look = look;
    this.wake();
  }

  repaint(): void {
    this.view = this.game.createView(this.redraw);
    this.wake();
  }

  /** Asks for one frame, which asks for more if it needs them. */
  wake(): void {
    this.frameId ??= this.timing.nextFrame(this.onFrame);
  }

  private rest(): void {
    if (this.frameId !== null) this.timing.cancelFrame(this.frameId);
    if (this.sleepId !== null) this.timing.cancelAfter(this.sleepId);
    this.frameId = null;
    this.sleepId = null;
    this.lastFrameTime = null;
  }

  /** For good, as another game is taking the canvas. */
  end(): void {
    this.running = false;
    this.look = undefined;
    this.rest();
  }

  private readonly redraw = (): void => this.wake();

  private get ticking(): boolean {
    return this.running && this.game.clock?.runs(this.state) === true;
  }

  private readonly emit = (cue: G['cue']): void => {
    this.view.react(cue, this.state);
    this.reporter.queueCue(cue);
    this.wake();
  };

  private advance(now: number): void {
    if (!this.ticking) {
      this.ticker.skipTo(now);
      return;
    }
    const due = this.ticker.due(now);
    for (let done = 0; done < due && this.ticking; done++) {
      this.game.clock?.tick(this.state, this.emit);
    }
    if (due > 0) this.reporter.afterTicks(now);
    if (!this.ticking) this.reporter.flush(now);
  }

  private readonly onFrame = (time: number): void => {
    this.frameId = null;
    this.advance(time);
    const moving = this.draw(time) && this.running;
    if (moving || (this.ticking && this.ticker.msToNextTick < WORTH_SLEEPING_MS)) {
      this.lastFrameTime = time;
      this.wake();
      return;
    }
    this.rest();
    this.sleep();
  };

  /** Waits for the next tick of a slow clock. Such a tick is drawn only if it gives a cue. */
  private sleep(): void {
    if (!this.ticking) return;
    this.sleepId = this.timing.after(Math.ceil(this.ticker.msToNextTick), () => {
      this.advance(this.timing.now());
      if (this.frameId === null) this.sleep();
    });
  }

  private draw(time: number): boolean {
    if (this.look === undefined) return false;
    const elapsed = clamp((time - (this.lastFrameTime ?? time)) / 1000, 0, LONGEST_FRAME_SECONDS);
    const frame = this.surface.begin(elapsed, this.ticker.blend);
    return frame !== null && this.view.draw(this.state, this.look, frame);
  }
}
