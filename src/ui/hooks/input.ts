import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Controls } from '../../input/controls.ts';
import { type OnTouch, watchFingers } from '../../input/fingers.ts';
import { type PadBindings, watchGamepads } from '../../input/gamepad.ts';
import { type Gestures, watchGestures } from '../../input/gestures.ts';
import { type KeyBindings, watchKeys } from '../../input/keys.ts';
import { combineStops, watchInterruptions } from '../../input/listen.ts';
import { preferences } from '../../storage/preferences.ts';
import { useLatest } from './observe.ts';

interface ControlOptions<Action extends string> {
  enabled: boolean;
  /** Keep `keys` and `pad` as constants: a new object lets go of what is held. */
  keys?: KeyBindings<Action>;
  pad?: PadBindings<Action>;
  /** For what is held. */
  onChange?(action: Action, controls: Controls<Action>): void;
  /** For what is pressed once. */
  onPress?(action: Action): void;
}

/** Joins keys and gamepads to a game's actions. Hand the result to a `Stick` or `HoldButton` to add fingers. */
export function useControls<Action extends string>(options: ControlOptions<Action>): Controls<Action> {
  const { enabled, keys, pad } = options;
  const latest = useLatest(options);
  const [controls] = useState(() => {
    const made: Controls<Action> = new Controls<Action>((action, before) => {
      latest.current.onChange?.(action, made);
      if (before === 0) latest.current.onPress?.(action);
    });
    return made;
  });

  useLayoutEffect(() => {
    controls.enable(enabled);
    if (!enabled) return undefined;
    const stops = [watchInterruptions(() => controls.releaseAll())];
    if (keys) stops.push(watchKeys(keys, controls));
    if (pad) stops.push(watchGamepads(pad, controls, () => preferences.value.deadZone / 100));
    return combineStops(...stops, () => controls.releaseAll());
  }, [controls, enabled, keys, pad]);
  return controls;
}

export function useFingers(element: RefObject<HTMLElement | null>, onTouch: OnTouch): void {
  const latest = useLatest(onTouch);
  useLayoutEffect(
    () => (element.current ? watchFingers(element.current, (point, event) => latest.current(point, event)) : undefined),
    [element, latest],
  );
}

export function useGestures(element: RefObject<HTMLElement | null>, gestures: Gestures): void {
  const latest = useLatest(gestures);
  const taps = gestures.tap !== undefined;
  const presses = gestures.longPress !== undefined;
  const swipes = gestures.swipe !== undefined;
  const pinches = gestures.pinch !== undefined;
  useLayoutEffect(() => {
    if (!element.current) return undefined;
    return watchGestures(element.current, {
      tap: taps ? (point) => latest.current.tap?.(point) : undefined,
      longPress: presses ? (point) => latest.current.longPress?.(point) : undefined,
      swipe: swipes ? (direction, from) => latest.current.swipe?.(direction, from) : undefined,
      pinch: pinches ? (step) => latest.current.pinch?.(step) : undefined,
    });
  }, [element, latest, taps, presses, swipes, pinches]);
}
