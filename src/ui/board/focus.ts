import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PadBindings } from '../../input/gamepad.ts';
import { isForFieldOrDialog } from '../../input/keys.ts';
import { withListeners } from '../../input/listen.ts';
import type { Square } from '../../lib/geometry.ts';
import { range } from '../../lib/numbers.ts';
import { useControls } from '../hooks/input.ts';
import type { CurrentBoard } from './aiming.ts';
import type { InteractiveBoard } from './touch.ts';

const STEPS: Record<string, Square> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

const PAD: PadBindings<string> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
  south: 'choose',
};

export function squaresOf({ grid }: Pick<CurrentBoard, 'grid'>): Square[] {
  return range(grid.rows).flatMap((row) => range(grid.columns).map((column) => ({ column, row })));
}

/** The nearest button that lies in a direction, straight ahead if there is one. This steps over gaps and round corners. */
export function nextButton(board: Pick<CurrentBoard, 'grid' | 'nameOf'>, from: Square, step: Square): Square {
  const ahead = (to: Square): number => (to.column - from.column) * step.column + (to.row - from.row) * step.row;
  const aside = (to: Square): number =>
    Math.abs((to.column - from.column) * step.row + (to.row - from.row) * step.column);
  const candidates = squaresOf(board).filter((square) => ahead(square) > 0 && board.nameOf(square) !== null);
  return candidates.sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b))[0] ?? from;
}

/** Arrow keys and a gamepad move the focus over a board's buttons. The first press brings it there. */
export function useBoardFocus(
  element: RefObject<HTMLElement | null>,
  latest: Readonly<RefObject<InteractiveBoard>>,
  focused: Readonly<RefObject<Square | undefined>>,
): void {
  function move(step: Square): void {
    const from = focused.current;
    if (!from) return;
    const to = element.current?.querySelector(':focus') ? nextButton(latest.current, from, step) : from;
    element.current
      ?.querySelector<HTMLElement>(`[data-square="${to.column},${to.row}"]`)
      ?.focus({ preventScroll: true });
    latest.current.onAim?.(to, 'pointer');
  }

  useControls({
    enabled: !latest.current.disabled,
    pad: PAD,
    onPress(action): void {
      const step = STEPS[action];
      if (step) move(step);
      else if (focused.current) latest.current.onChoose(focused.current);
    },
  });

  useLayoutEffect(() => {
    // Heard directly rather than through `useControls`, so that a held arrow repeats.
    function press(event: KeyboardEvent): void {
      const step = STEPS[event.key];
      const taken = event.target instanceof Element && isForFieldOrDialog(event.target);
      if (!step || taken || event.altKey || event.metaKey || latest.current.disabled) return;
      event.preventDefault();
      move(step);
    }
    return withListeners((options) => addEventListener('keydown', press, options));
  }, [latest]);
}

/** The control last used. It is kept here, as New game takes away the board along with its own button. */
let latest: { control: WeakRef<Element>; hadRing: boolean } | undefined;

function note(event: Event): void {
  const { target } = event;
  if (!(target instanceof Element)) return;
  // A button that a script has focused keeps its ring under a finger.
  const isByPointer = event instanceof MouseEvent && event.detail > 0;
  const hadRing = !isByPointer && target.matches(':focus-visible:not([data-ringless])');
  latest = { control: new WeakRef(target), hadRing };
}

/**
 * When the control last used vanishes, the board takes the focus, or a screen reader would start again from the top.
 * It goes to the board as a whole: on a square, one more Enter would make a move.
 */
export function useLostFocus(board: RefObject<HTMLElement | null>): void {
  function takeFocus(): void {
    if (document.activeElement !== document.body) return;
    // A browser may ring whatever a script focuses, also for a finger.
    board.current?.toggleAttribute('data-ringless', !latest?.hadRing);
    board.current?.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    // Whatever was pressed before the first board was there has made way for it.
    if (!latest && navigator.userActivation?.hasBeenActive) takeFocus();
    return withListeners(({ signal }) => {
      // A screen reader may click a button without focusing it.
      for (const type of ['click', 'focusin']) addEventListener(type, note, { signal, capture: true });
    });
  }, []);
  useLayoutEffect(() => {
    if (latest && !latest.control.deref()?.isConnected) takeFocus();
  });
}
