import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { swallowGhostClick } from '../../input/browser-defaults.ts';
import type { Controls } from '../../input/controls.ts';
import type { FingerTracker } from '../../input/fingers.ts';
import { contains, type Point } from '../../lib/geometry.ts';
import { useFingers } from '../hooks/input.ts';
import { classes } from '../layout/classes.ts';
import styles from './buttons.module.css';
import { Icon } from './icon.tsx';

const VARIANTS = { plain: styles.key, main: classes(styles.key, styles.main), bare: undefined };

interface ButtonProps {
  /** Its name, where it shows only an icon. */
  label?: string;
  /** Added to its own look, to place it or size it. */
  class?: string;
  children?: ComponentChildren;
}

interface PressButtonProps extends ButtonProps {
  onPress(): void;
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** `main` is the obvious choice. `bare` has no look but that of its `class`. */
  variant?: keyof typeof VARIANTS;
}

/**
 * A button for use during play. While one finger is held a second makes no click, so this acts when it lifts.
 * It keeps the focus when it is disabled, as Undo is by its own last press.
 */
export function PressButton({
  onPress,
  disabled,
  pressed,
  label,
  variant = 'plain',
  class: own,
  children,
}: PressButtonProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useFingers(button, () => ({
    end(point, lifted): void {
      const element = button.current;
      if (!lifted || !element || disabled) return;
      swallowGhostClick();
      if (contains(element.getBoundingClientRect(), point)) onPress();
    },
  }));
  return (
    <button
      ref={button}
      type="button"
      class={classes(VARIANTS[variant], own)}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onPress}
      onMouseDown={keepFocus}
    >
      {children}
    </button>
  );
}

interface KeyProps extends Omit<PressButtonProps, 'label' | 'children'> {
  icon: string;
  name: string;
}

/** A `PressButton` with an icon and its name. */
export function Key({ icon, name, ...button }: KeyProps): VNode {
  return (
    <PressButton {...button}>
      <Icon path={icon} />
      {name}
    </PressButton>
  );
}

interface MenuItemProps {
  name: string;
  icon?: string;
  onClick(): void;
}

/** One of a game's own buttons in the pause menu. */
export function MenuItem({ name, icon, onClick }: MenuItemProps): VNode {
  return (
    <button type="button" class="button" onClick={onClick}>
      {icon && <Icon path={icon} />}
      {name}
    </button>
  );
}

interface HoldButtonProps<Action extends string> extends ButtonProps {
  controls: Controls<Action>;
  action: Action;
  /** Lets the finger that holds the button do something else as it moves, such as aim. */
  follow?(start: Point): Pick<FingerTracker, 'move'>;
}

/** Holds an action for as long as a finger is on it. A click from a keyboard or screen reader presses it once. */
export function HoldButton<Action extends string>(props: HoldButtonProps<Action>): VNode {
  const { controls, action, follow, label, class: own, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  const id = useId();

  useFingers(button, (start, { pointerId }) => {
    const source = `${id}/${pointerId}`;
    controls.set(source, action, 1);
    button.current?.toggleAttribute('data-held', true);
    return {
      move: follow?.(start).move,
      end(): void {
        controls.set(source, action, 0);
        button.current?.toggleAttribute('data-held', false);
        swallowGhostClick();
      },
    };
  });

  function pressOnce(): void {
    controls.set(id, action, 1);
    controls.set(id, action, 0);
  }

  return (
    <button
      ref={button}
      type="button"
      class={classes(styles.hold, own)}
      aria-label={label}
      onClick={pressOnce}
      onMouseDown={keepFocus}
    >
      {children}
    </button>
  );
}

/** A button that took the focus would also take Space from the game. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
