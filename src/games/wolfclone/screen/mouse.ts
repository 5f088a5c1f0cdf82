import type { Controls } from '../../../input/controls.ts';
import { withListeners } from '../../../input/listen.ts';
import type { Options } from '../setup/options.ts';
import type { Action } from './keymap.ts';

const RADIANS_PER_COUNT = 0.0026;
/** A pull or a push is sharp if it covers this many counts before the memory of it fades. */
const SHARP = { counts: 45, fadeMs: 70 } as const;
/** A step takes this much of the wheel, and the next has to wait, or a trackpad's flick would be dozens. */
const WHEEL = { pixels: 30, restMs: 160 } as const;

/** What the left, the middle and the right button do. */
const BUTTONS: Record<Options['mouse'], readonly Action[]> = {
  modern: ['fire', 'use', 'use'],
  original: ['forward', 'use', 'fire'],
};

/** The original's gear lever: a sharp pull towards the player reverses, and a sharp push goes forward again. */
export class ReverseDetector {
  reversed = false;
  private pull = 0;
  private time = 0;

  move(towardsPlayer: number, time: number): void {
    this.pull = this.pull * Math.exp((this.time - time) / SHARP.fadeMs) + towardsPlayer;
    this.time = time;
    if (Math.abs(this.pull) >= SHARP.counts) this.reversed = this.pull > 0;
  }
}

/** Makes steps of a wheel's notches and of a trackpad's stream alike. */
export class WheelStepper {
  private rolled = 0;
  private lastStep = -Infinity;

  /** Says whether this completes a step. */
  roll(pixels: number, time: number): boolean {
    if (time - this.lastStep < WHEEL.restMs) return false;
    this.rolled = pixels * this.rolled < 0 ? pixels : this.rolled + pixels;
    if (Math.abs(this.rolled) < WHEEL.pixels) return false;
    this.rolled = 0;
    this.lastStep = time;
    return true;
  }
}

interface MouseOptions {
  scheme: Options['mouse'];
  controls: Controls<Action>;
  turn(angle: number): void;
  roll(isTowardsPlayer: boolean): void;
  /** Escape frees the mouse, and the page never hears of the key. */
  onFreed(): void;
}

/** Keeps the pointer locked to the element until stopped. Where it cannot be locked, a drag turns. */
export function watchMouse(element: HTMLElement, { scheme, controls, turn, roll, onFreed }: MouseOptions): () => void {
  const isLocked = (): boolean => document.pointerLockElement === element;
  const held = new Set<number>();
  const wheel = new WheelStepper();
  let detector: ReverseDetector | null = null;
  let wasLocked = false;

  function lock(): void {
    // It is refused without a recent click or key, and the next click asks again.
    if (!isLocked()) Promise.resolve(element.requestPointerLock?.()).catch(() => {});
  }

  function walk(): void {
    controls.set('mouse', 'forward', detector && !detector.reversed ? 1 : 0);
    controls.set('mouse', 'back', detector?.reversed ? 1 : 0);
  }

  function press({ button }: MouseEvent, isDown: boolean): void {
    const action = BUTTONS[scheme][button];
    if (isDown) held.add(button);
    else held.delete(button);
    if (action === 'forward') {
      detector = isDown ? new ReverseDetector() : null;
      walk();
    } else if (action) {
      controls.set(`mouse ${button}`, action, Number(isDown));
    }
  }

  function down(event: MouseEvent): void {
    event.preventDefault();
    lock();
    press(event, true);
  }

  function move({ movementX, movementY, timeStamp }: MouseEvent): void {
    if (!isLocked() && held.size === 0) return;
    if (movementX !== 0) turn(movementX * RADIANS_PER_COUNT);
    detector?.move(movementY, timeStamp);
    walk();
  }

  function turnWheel({ deltaY, deltaMode, timeStamp }: WheelEvent): void {
    const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : Math.sign(deltaY) * WHEEL.pixels;
    if (wheel.roll(pixels, timeStamp)) roll(pixels > 0);
  }

  function noteLock(): void {
    if (wasLocked && !isLocked()) onFreed();
    wasLocked = isLocked();
  }

  const stop = withListeners((options) => {
    element.addEventListener('mousedown', down, options);
    addEventListener('mouseup', (event) => press(event, false), options);
    addEventListener('mousemove', move, options);
    addEventListener('wheel', turnWheel, options);
    document.addEventListener('pointerlockchange', noteLock, options);
  });
  lock();
  return () => {
    stop();
    for (const button of held) press(new MouseEvent('mouseup', { button }), false);
    if (isLocked()) document.exitPointerLock();
  };
}
