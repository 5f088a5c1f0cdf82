import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Box, Square } from '../../lib/geometry.ts';
import { useLatest } from '../hooks/observe.ts';
import { sameSquare } from './aiming.ts';
import styles from './board.module.css';
import { squaresOf, useBoardFocus, useLostFocus } from './focus.ts';
import { PanKeys } from './pan-keys.tsx';
import { type SquareActions, SquareButton } from './square-button.tsx';
import { type InteractiveBoard, useBoardTouch } from './touch.ts';

interface BoardProps extends InteractiveBoard {
  label: string;
  /** The part of the screen that takes touches, and that a zoomed board is cut to. */
  room: Box;
  /** What aiming at a square shows, for a screen reader to say after its name. */
  describe?(square: Square): string;
  /** All that the names and descriptions depend on. A finger that only aims must not have them made again. */
  namedBy: readonly unknown[];
  /** What a hint or a guide speaks of. A zoomed board moves to show it. */
  spokenOf?: readonly Square[];
}

/** Real, transparent buttons over a board that the worker draws. Fingers, keys and screen readers all play through it. */
export function Board(props: BoardProps): VNode {
  const { label, room, grid, disabled, nameOf, describe, namedBy, zoom, spokenOf = [] } = props;
  const id = useId();
  const element = useRef<HTMLFieldSetElement>(null);
  const latest = useLatest(props);
  const [lastFocused, setLastFocused] = useState<Square | null>(null);

  const { cell, columns, rows } = grid;
  const named = useMemo(
    () =>
      squaresOf(props).flatMap((square) => {
        const name = nameOf(square);
        return name === null ? [] : [{ ...square, name, description: describe?.(square) }];
      }),
    [columns, rows, ...namedBy],
  );
  const focused = named.find((square) => sameSquare(square, lastFocused)) ?? named[0];
  const actions = useMemo<SquareActions>(
    () => ({
      choose: (square) => latest.current.onChoose(square),
      focus(square): void {
        setLastFocused(square);
        latest.current.zoom?.reveal([square]);
        latest.current.onAim?.(square, 'pointer');
      },
      blur: () => latest.current.onAim?.(null, 'pointer'),
    }),
    [latest],
  );
  const buttons = useMemo(
    () =>
      named.map((square) => (
        <SquareButton
          key={`${square.column},${square.row}`}
          {...square}
          boardId={id}
          disabled={disabled}
          isTabStop={square === focused}
          actions={actions}
        />
      )),
    [named, focused, disabled, id, actions],
  );
  useBoardTouch(element, latest);
  useBoardFocus(element, latest, useLatest(focused));
  useLostFocus(element);
  useLayoutEffect(() => {
    const cursor = focused && element.current?.querySelector(':focus') ? [focused] : [];
    zoom?.follow([...spokenOf, ...cursor]);
  }, [JSON.stringify(spokenOf), zoom?.zoomed, room.width, room.height]);

  return (
    <>
      <fieldset
        ref={element}
        class={styles.board}
        data-board
        aria-label={label}
        tabIndex={-1}
        style={{ left: `${room.x}px`, top: `${room.y}px`, width: `${room.width}px`, height: `${room.height}px` }}
        // The focus is the keyboard's cursor, which a touch or a click should not leave lit.
        onMouseDown={(event) => event.preventDefault()}
      >
        <div
          style={{
            left: `${grid.x - room.x}px`,
            top: `${grid.y - room.y}px`,
            gridTemplate: `repeat(${rows}, ${cell}px) / repeat(${columns}, ${cell}px)`,
          }}
        >
          {buttons}
        </div>
      </fieldset>
      {zoom?.strip && <PanKeys strip={zoom.strip} onPan={zoom.pan} />}
    </>
  );
}
