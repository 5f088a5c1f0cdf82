// Joins keys, mouse, gamepad and gyroscope to the game, and gives fingers the same door.
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Controls } from '../../../input/controls.ts';
import type { FingerTracker } from '../../../input/fingers.ts';
import { withListeners } from '../../../input/listen.ts';
import type { Point } from '../../../lib/geometry.ts';
import { clamp } from '../../../lib/numbers.ts';
import { useControls } from '../../../ui/hooks/input.ts';
import { useKeys } from '../../../ui/hooks/keymap.ts';
import { useLatest } from '../../../ui/hooks/observe.ts';
import { learn } from '../../../ui/teaching/hint.tsx';
import { isOneOf, WEAPONS, type Weapon } from '../level/format.ts';
import { changeOptions } from '../setup/options.ts';
import { MAP_ZOOM } from '../view/look.ts';
import { useGyroAim } from './controls/gyro-aim.ts';
import { type Action, keymap, MOVES, PAD, SETTINGS, type Setting } from './keymap.ts';
import { watchMouse } from './mouse.ts';
import type { Props } from './screen.tsx';

export const ZOOM_STEP = 1.3;

export interface Steering {
  active: boolean;
  usesTouch: boolean;
  controls: Controls<Action>;
  turn(angle: number): void;
  use(): void;
  takeWeapon(to: Weapon | 'next' | 'previous'): void;
  map: { isOpen: boolean; zoom: number; toggle(): void; zoomBy(factor: number): void };
}

/** Outlasts the screen, which is made anew for each level. */
let lastPointerWasTouch: boolean | undefined;

function useTouch(): boolean {
  const [usesTouch, setUsesTouch] = useState(lastPointerWasTouch ?? matchMedia('(pointer: coarse)').matches);
  useLayoutEffect(() => {
    const note = ({ pointerType }: PointerEvent): void => {
      lastPointerWasTouch = pointerType !== 'mouse';
      setUsesTouch(lastPointerWasTouch);
    };
    return withListeners(({ signal }) => addEventListener('pointerdown', note, { signal, capture: true }));
  }, []);
  return usesTouch;
}

function useMap(): Steering['map'] {
  const [isOpen, setOpen] = useState(false);
  const [zoom, setZoom] = useState<number>(MAP_ZOOM.usual);
  return {
    isOpen,
    zoom,
    toggle(): void {
      learn('wolfclone/map');
      setOpen((wasOpen) => !wasOpen);
    },
    zoomBy: (factor) => setZoom((before) => clamp(before * factor, MAP_ZOOM.least, MAP_ZOOM.most)),
  };
}

export function useSteering(
  { status, options, phase, play }: Props,
  touchArea: RefObject<HTMLElement | null>,
): Steering {
  const active = phase !== 'paused' && status.phase === 'playing';
  const usesTouch = useTouch();
  const map = useMap();

  function turn(angle: number): void {
    if (!active) return;
    learn('wolfclone/turn');
    play.send({ kind: 'turn', angle: angle * options.sensitivity });
  }

  function use(): void {
    if (!active) return;
    if (status.inReach) learn('wolfclone/use');
    play.send({ kind: 'use' });
  }

  function takeWeapon(to: Weapon | 'next' | 'previous'): void {
    if (!active) return;
    if (status.weapons.length > 1) learn('wolfclone/weapon');
    play.send({ kind: 'weapon', to });
  }

  function step(isOnward: boolean): void {
    if (map.isOpen) map.zoomBy(isOnward ? ZOOM_STEP : 1 / ZOOM_STEP);
    else takeWeapon(isOnward ? 'next' : 'previous');
  }

  /** A wheel rolled away zooms in, as it does on any map, and rolled towards the player goes down a list. */
  function roll(isTowards: boolean): void {
    step(isTowards !== map.isOpen);
  }

  const presses: Partial<Record<Action, () => void>> = {
    forward: () => learn('wolfclone/walk'),
    fire: () => learn('wolfclone/fire'),
    use,
    weapon: () => takeWeapon('next'),
    'step-on': () => step(true),
    'step-back': () => step(false),
    map: map.toggle,
    'zoom-in': () => map.zoomBy(ZOOM_STEP),
    'zoom-out': () => map.zoomBy(1 / ZOOM_STEP),
  };

  const controls = useControls<Action>({
    enabled: active,
    keys: useKeys(keymap),
    pad: PAD,
    onChange(action, held): void {
      if (action === 'fire') play.send({ kind: 'fire', held: held.strength('fire') > 0 });
      if (!isOneOf(MOVES, action)) return;
      const forward = held.axis('back', 'forward');
      const sideways = held.axis('left', 'right');
      // Squared, so that a gamepad's stick aims finely near its middle.
      const turning = held.axis('turn-left', 'turn-right');
      play.send({ kind: 'move', forward, sideways, turn: turning * Math.abs(turning), run: held.strength('run') > 0 });
    },
    onPress(action): void {
      if (isOneOf(WEAPONS, action)) takeWeapon(action);
      else if (action in SETTINGS) changeOptions(SETTINGS[action as Setting]);
      else presses[action]?.();
    },
  });

  const latest = useLatest({ turn, roll });
  useEffect(() => {
    if (!active || usesTouch || !touchArea.current) return undefined;
    return watchMouse(touchArea.current, {
      scheme: options.mouse,
      controls,
      turn: (angle) => latest.current.turn(angle),
      roll: (isTowards) => latest.current.roll(isTowards),
      onFreed: () => play.open('menu'),
    });
  }, [active, usesTouch, touchArea, options.mouse, controls, play, latest]);

  useGyroAim(options, {
    active,
    // A hand is never quite still, which must not count as a first move.
    turn: (angle) => play.adjust({ kind: 'turn', angle }),
    pause: () => active && play.open('menu'),
  });

  return { active, usesTouch, controls, turn, use, takeWeapon, map };
}

const RADIANS_PER_PIXEL = 0.0085;

/** A thumb rolls a little as it taps. It turns the view only once it has gone further than this many pixels. */
export const SLOP = { view: 6, button: 14 } as const;

/** Follows a finger that may turn the view. If it lifts without having done so, that was a tap. */
export function turningFinger(
  start: Point,
  slop: number,
  turn: (angle: number) => void,
  onTap?: () => void,
): FingerTracker {
  let isDragging = false;
  return {
    move(point, by): void {
      if (isDragging) turn(by.x * RADIANS_PER_PIXEL);
      else if (Math.hypot(point.x - start.x, point.y - start.y) > slop) isDragging = true;
    },
    end(_point, lifted): void {
      if (lifted && !isDragging) onTap?.();
    },
  };
}
