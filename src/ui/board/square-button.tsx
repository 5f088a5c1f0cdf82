import { Component, type VNode } from 'preact';
import type { Square } from '../../lib/geometry.ts';

export interface SquareActions {
  choose(square: Square): void;
  focus(square: Square): void;
  blur(): void;
}

interface SquareButtonProps extends Square {
  boardId: string;
  name: string;
  description: string | undefined;
  disabled: boolean | undefined;
  isTabStop: boolean;
  actions: SquareActions;
}

/** A board has up to 252 of these, and a move changes few, so each renders only when it has changed. */
export class SquareButton extends Component<SquareButtonProps> {
  override shouldComponentUpdate(next: SquareButtonProps): boolean {
    return (Object.keys(next) as (keyof SquareButtonProps)[]).some((name) => next[name] !== this.props[name]);
  }

  override render({ column, row, boardId, name, description, disabled, isTabStop, actions }: SquareButtonProps): VNode {
    const descriptionId = `${boardId}-${column}-${row}`;
    return (
      <button
        type="button"
        aria-label={name}
        aria-describedby={description ? descriptionId : undefined}
        aria-disabled={disabled}
        data-square={`${column},${row}`}
        tabIndex={isTabStop ? 0 : -1}
        style={{ gridArea: `${row + 1} / ${column + 1}` }}
        onClick={() => !disabled && actions.choose({ column, row })}
        onFocus={() => actions.focus({ column, row })}
        onBlur={actions.blur}
      >
        {description && (
          <span id={descriptionId} hidden>
            {description}
          </span>
        )}
      </button>
    );
  }
}
