import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Play } from '../../../contract/screen.ts';
import { SharedDrag } from '../../../input/shared-drag.ts';
import type { Box, Point } from '../../../lib/geometry.ts';
import { HoldButton } from '../../../ui/controls/buttons.tsx';
import { HoldRow } from '../../../ui/controls/hold-row.tsx';
import { Icon, LEFT, RIGHT, SIGHTS } from '../../../ui/controls/icon.tsx';
import { Stick } from '../../../ui/controls/stick.tsx';
import { useControls, useFingers } from '../../../ui/hooks/input.ts';
import { useKeys } from '../../../ui/hooks/keymap.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { learn } from '../../../ui/teaching/hint.tsx';
import { FIELD } from '../rules/field.ts';
import type { Options } from '../setup/options.ts';
import { invadersText } from '../text/index.ts';
import type { Invaders } from '../types.ts';
import { type Action, keymap, PAD } from './keymap.ts';
import styles from './screen.module.css';

/** A drag this long shows that the player has understood. */
const LEARNT_AFTER_PX = 40;
export const DRAWER_HINT = 'invaders/drawer';

interface SteeringProps {
  play: Play<Invaders>;
  scheme: Options['scheme'];
  field: Box | null;
  enabled: boolean;
  /** A finger on the desk's drawer drags without firing. */
  hasDrawer: boolean;
}

/** What each finger, key and button means. */
export function Steering({ play, scheme, field, enabled, hasDrawer }: SteeringProps): VNode {
  const text = useText(invadersText);
  const surface = useRef<HTMLDivElement>(null);
  const drawer = useRef<HTMLDivElement>(null);
  const [drag] = useState(() => new SharedDrag());
  const unitsPerPixel = field ? FIELD.width / field.width : 0;

  const controls = useControls<Action>({
    enabled,
    keys: useKeys(keymap),
    pad: PAD,
    onChange(action, now): void {
      if (action === 'fire') {
        play.send({ kind: 'fire', held: now.strength('fire') > 0 });
        return;
      }
      play.send({ kind: 'steer', amount: now.axis('left', 'right') });
      learn(`invaders/${scheme}`);
    },
  });

  useFingers(surface, (start, { pointerId, pointerType }) => {
    const isMouse = pointerType === 'mouse';
    if (!isMouse && scheme !== 'drag') return null;
    const source = `finger ${pointerId}`;
    const drawerTop = (!isMouse && drawer.current?.getBoundingClientRect().top) || Infinity;
    let wasOnDrawer: boolean | undefined;
    function pullTriggerAt({ y }: Point): void {
      const isOnDrawer = y >= drawerTop;
      if (isOnDrawer === wasOnDrawer) return;
      wasOnDrawer = isOnDrawer;
      controls.set(source, 'fire', isOnDrawer ? 0 : 1);
      surface.current?.toggleAttribute('data-quiet', isOnDrawer);
      if (isOnDrawer) learn(DRAWER_HINT);
    }
    pullTriggerAt(start);
    return {
      move(point, by): void {
        pullTriggerAt(point);
        const pixels = isMouse ? 0 : drag.move(pointerId, by.x, performance.now());
        if (pixels === 0) return;
        play.send({ kind: 'drag', by: pixels * unitsPerPixel });
        if (Math.abs(point.x - start.x) > LEARNT_AFTER_PX) learn('invaders/drag');
      },
      end(): void {
        drag.end(pointerId);
        surface.current?.toggleAttribute('data-quiet', false);
        controls.set(source, 'fire', 0);
      },
    };
  });

  function followMouse({ pointerType, clientX, buttons }: PointerEvent): void {
    if (pointerType !== 'mouse' || !field || !enabled) return;
    play.send({ kind: 'point', x: (clientX - field.x) * unitsPerPixel });
    if (buttons !== 0) learn(`invaders/${scheme}`);
  }

  return (
    <>
      <div ref={surface} class={styles.surface} onPointerMove={followMouse} />
      {hasDrawer && (
        <>
          <div ref={drawer} class={styles.drawer}>
            {text.noFire}
          </div>
          <div class={classes(styles.drawer, styles.otherDrawer)} aria-hidden="true">
            {text.noFire}
          </div>
        </>
      )}
      {scheme === 'stick' && (
        <Stick controls={controls} actions={{ left: 'left', right: 'right' }} shrinks class={styles.move} />
      )}
      {scheme === 'buttons' && (
        <HoldRow
          class={styles.move}
          controls={controls}
          buttons={[
            { action: 'left', label: text.left, icon: LEFT },
            { action: 'right', label: text.right, icon: RIGHT },
          ]}
        />
      )}
      {scheme !== 'drag' && (
        <HoldButton controls={controls} action="fire" label={text.fire} class={styles.fire}>
          <Icon path={SIGHTS} />
        </HoldButton>
      )}
    </>
  );
}
