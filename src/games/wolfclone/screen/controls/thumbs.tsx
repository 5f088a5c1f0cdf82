import type { ComponentChildren, VNode } from 'preact';
import { HoldButton } from '../../../../ui/controls/buttons.tsx';
import { Icon, SIGHTS } from '../../../../ui/controls/icon.tsx';
import { Stick } from '../../../../ui/controls/stick.tsx';
import { useLatest } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { classes } from '../../../../ui/layout/classes.ts';
import type { Status } from '../../rules/status.ts';
import type { Control, Layout } from '../../setup/layout.ts';
import type { Options } from '../../setup/options.ts';
import { fightText, wolfcloneText } from '../../text/index.ts';
import { SLOP, type Steering, turningFinger } from '../steering.ts';
import { useLayoutName } from './orientation.ts';
import styles from './thumbs.module.css';
import { WeaponButton } from './weapon-button.tsx';

const STICK = { up: 'forward', down: 'back', left: 'left', right: 'right', rim: 'run' } as const;

const BUBBLES = 'M9 9a6 6 0 100 12A6 6 0 009 9M17.5 3a3.5 3.5 0 100 7 3.5 3.5 0 000-7M6 14.5q.5-2 2.5-2.5';

export interface ThumbsProps {
  steering: Pick<Steering, 'controls' | 'turn' | 'takeWeapon'>;
  status: Pick<Status, 'inReach' | 'weapon' | 'weapons'>;
  options: Options;
}

/** The controls for two thumbs, where the player has put them. */
export function Thumbs({ steering, status, options }: ThumbsProps): VNode {
  const { controls } = steering;
  const { kids } = options;
  const layout = options[useLayoutName()];
  const latest = useLatest(steering);
  const { use } = useText(wolfcloneText);
  const { fire } = useText(fightText(kids));
  return (
    <>
      <Slot control="stick" layout={layout}>
        <Stick class={styles.stick} controls={controls} actions={STICK} />
      </Slot>
      <Slot control="use" layout={layout}>
        <HoldButton class={classes(styles.use, status.inReach !== null && styles.lit)} controls={controls} action="use">
          {use}
        </HoldButton>
      </Slot>
      <Slot control="fire" layout={layout}>
        <HoldButton
          class={styles.fire}
          label={fire}
          controls={controls}
          action="fire"
          follow={(start) => turningFinger(start, SLOP.button, (angle) => latest.current.turn(angle))}
        >
          <Icon path={kids ? BUBBLES : SIGHTS} />
        </HoldButton>
      </Slot>
      {status.weapons.length > 1 && (
        <Slot control="weapon" layout={layout}>
          <WeaponButton status={status} kids={kids} take={steering.takeWeapon} />
        </Slot>
      )}
    </>
  );
}

interface SlotProps {
  control: Control;
  layout: Layout;
  children: ComponentChildren;
}

/** It has no box of its own, and only hands the player's choices to the style sheet. */
function Slot({ control, layout, children }: SlotProps): VNode {
  const { place, size = 1, opacity = 1 } = layout[control] ?? {};
  const choices = { '--x': place?.x, '--y': place?.y, '--size': size, '--opacity': opacity };
  return (
    <div class={styles.slot} style={choices} data-control={control} data-placed={place !== undefined}>
      {children}
    </div>
  );
}

/** Where a control is drawn. For the stick that is its ring, and not all the room in which it follows a thumb. */
export function boundsOf(control: Control, screen: Element): DOMRect | undefined {
  const shown = screen.querySelector(`[data-control="${control}"] > *`);
  return (control === 'stick' ? shown?.firstElementChild : shown)?.getBoundingClientRect();
}
