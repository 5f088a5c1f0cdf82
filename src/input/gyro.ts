import { withListeners } from './listen.ts';

/** In degrees a second. Below the first a sensor is only drifting, and from the second on all of a turn counts. */
const STEADY = { still: 0.4, moving: 3 } as const;
/** Readings further apart than this have a stall between them, which must not become one great turn. */
const LONGEST_GAP_MS = 100;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Degrees a second, anticlockwise about the device's own axes: `x` across it, `y` to its top, `z` out of its glass. */
export interface Spin {
  x: number;
  y: number;
  z: number;
}

/** `unasked`: the browser asks only during a tap, and there was none. */
export type MotionPermission = 'granted' | 'denied' | 'unasked';

interface GuardedMotion {
  requestPermission?(): Promise<string>;
}

/** Call it straight from a tap. Where there is no question to ask, that is a yes, whether or not there is a sensor. */
export async function askForMotion(): Promise<MotionPermission> {
  const motion = globalThis.DeviceMotionEvent as GuardedMotion | undefined;
  if (!motion?.requestPermission) return 'granted';
  try {
    return (await motion.requestPermission()) === 'granted' ? 'granted' : 'denied';
  } catch {
    return 'unasked';
  }
}

/**
 * How fast the player turns to the right, in degrees a second. `screenAngle` is how far the device has been turned
 * anticlockwise from upright. Held up like a window it swings about the screen's upright axis, and held flat about the
 * one through its glass, so the two are added, but never to more than the whole of that rotation.
 */
export function turnRateOf({ x, y, z }: Spin, screenAngle: number): number {
  const angle = screenAngle * RADIANS_PER_DEGREE;
  const swing = x * Math.sin(angle) + y * Math.cos(angle);
  const rate = Math.min(Math.abs(swing + z), Math.hypot(swing, z));
  if (rate <= STEADY.still) return 0;
  const share = Math.min(1, (rate - STEADY.still) / (STEADY.moving - STEADY.still));
  return -Math.sign(swing + z) * rate * share;
}

/** The older property goes first: it counts from the sensors' own upright, which a tablet's screen may not. */
function screenAngle(): number {
  return window.orientation ?? screen.orientation?.angle ?? 0;
}

/** Reports each reading as a turn to the right in radians, which is 0 at rest. A device with no gyroscope reports nothing. */
export function watchGyro(onTurn: (angle: number) => void): () => void {
  let lastTime: number | undefined;

  function read({ rotationRate, timeStamp }: DeviceMotionEvent): void {
    if (!rotationRate || rotationRate.alpha === null) return;
    const spin = { x: rotationRate.alpha, y: rotationRate.beta ?? 0, z: rotationRate.gamma ?? 0 };
    const seconds = Math.min(timeStamp - (lastTime ?? timeStamp), LONGEST_GAP_MS) / 1000;
    lastTime = timeStamp;
    onTurn(turnRateOf(spin, screenAngle()) * RADIANS_PER_DEGREE * seconds);
  }

  return withListeners((options) => addEventListener('devicemotion', read, options));
}
