import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { Box, Square } from '../../engine/geometry.ts';
import { useLatest } from '../watching.ts';
import { sameSquare } from './aiming.ts';
import { squaresOf, useBoardFocus } from './focus.ts';
import { useLostFocus } from './lost-focus.ts';
import { type Touchable, useBoardTouch } from './touch.ts';
import './board.css';

interface BoardProps extends Touchable {
  label: string;
  /** The part of the screen that takes touches, and that a zoomed board is cut to. */
  room: Box;
  /** What aiming at a square shows, for a screen reader to say after its name. */
  describe?(square: Square): string;
}

/** Real, transparent buttons over a board that the worker draws. Fingers, keys and screen readers all play through it. */
export function Board(props: BoardProps): VNode {
  const { label, room, grid, zoom, disabled, nameOf, describe, onAim, onChoose } = props;
  const id = useId();
  const element = useRef<HTMLFieldSetElement>(null);
  const latest = useLatest(props);
  const [lastFocused, setLastFocused] = useState<Square | null>(null);

  const buttons = squaresOf(props).flatMap((square) => {
    const name = nameOf(square);
    return name === null ? [] : [{ square, name, description: describe?.(square) }];
  });
  const focused = (buttons.find(({ square }) => sameSquare(square, lastFocused)) ?? buttons[0])?.square;
  useBoardTouch(element, latest);
  useBoardFocus(element, latest, useLatest(focused));
  useLostFocus(element);

  function takeFocus(square: Square): void {
    setLastFocused(square);
    zoom?.reveal(square);
    onAim?.(square, 'pointer');
  }

  const { cell, columns, rows } = grid;
  return (
    <fieldset
      ref={element}
      class="board"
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
        {buttons.map(({ square, name, description }, index) => (
          <button
            key={`${square.column},${square.row}`}
            type="button"
            aria-label={name}
            aria-describedby={description ? `${id}-${index}` : undefined}
            aria-disabled={disabled}
            data-square={`${square.column},${square.row}`}
            tabIndex={square === focused ? 0 : -1}
            style={{ gridArea: `${square.row + 1} / ${square.column + 1}` }}
            onClick={() => !disabled && onChoose(square)}
            onFocus={() => takeFocus(square)}
            onBlur={() => onAim?.(null, 'pointer')}
          >
            {description && (
              <span id={`${id}-${index}`} hidden>
                {description}
              </span>
            )}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
