import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { swallowGhostClick } from '../../../../input/browser-defaults.ts';
import { clamp } from '../../../../lib/numbers.ts';
import buttonStyles from '../../../../ui/controls/buttons.module.css';
import { Icon } from '../../../../ui/controls/icon.tsx';
import { useFingers } from '../../../../ui/hooks/input.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { classes } from '../../../../ui/layout/classes.ts';
import type { Weapon } from '../../level/format.ts';
import type { Status } from '../../rules/status.ts';
import { fightText } from '../../text/index.ts';
import { SLOP, type Steering } from '../steering.ts';
import styles from './thumbs.module.css';

/** Each shows what leaves the muzzle, which suits kids mode too. */
const ICONS: Record<Weapon, string> = {
  gun: 'M3 9h4M10 9h4M17 9h4M6 15h4M13 15h4M20 15h1',
  scatter: 'M4 12h9M4 12l8-5M4 12l8 5M17 12h.1M21 12h.1M16 5h.1M16 19h.1M19.5 8h.1M19.5 16h.1',
  arc: 'M14 2L5 13.5h6L10 22l9-11.5h-6z',
  charge:
    'M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5',
};

/** The width of one weapon in the rack, and so how far a thumb slides from one to the next. */
const STEP_PX = 44;

/** The row of weapons that a slide brings up. */
interface Rack {
  /** The middle of the first weapon, from the middle of the button. */
  offset: number;
  picked: number;
}

interface WeaponButtonProps {
  status: Pick<Status, 'weapon' | 'weapons'>;
  kids: boolean;
  take: Steering['takeWeapon'];
}

/** A tap takes the next weapon. A slide shows all that are held, and takes the one that the thumb lifts under. */
export function WeaponButton({ status: { weapon, weapons }, kids, take }: WeaponButtonProps): VNode {
  const text = useText(fightText(kids));
  const button = useRef<HTMLButtonElement>(null);
  const [rack, setRack] = useState<Rack | null>(null);

  useFingers(button, (start) => {
    const { x, width } = (button.current as HTMLElement).getBoundingClientRect();
    const middle = x + width / 2;
    // Each weapon keeps its place whichever is in hand, so that a thumb can learn it.
    const span = (weapons.length - 1) * STEP_PX;
    const first = clamp(middle - span / 2, STEP_PX, innerWidth - STEP_PX - span);
    let picked: number | undefined;
    return {
      move(point): void {
        if (picked === undefined && Math.hypot(point.x - start.x, point.y - start.y) <= SLOP.button) return;
        picked = clamp(Math.round((point.x - first) / STEP_PX), 0, weapons.length - 1);
        setRack({ offset: first - middle, picked });
      },
      end(_point, lifted): void {
        setRack(null);
        swallowGhostClick();
        if (lifted) take(picked === undefined ? 'next' : (weapons[picked] ?? 'next'));
      },
    };
  });

  return (
    <button
      ref={button}
      type="button"
      class={classes(buttonStyles.hold, styles.weapon)}
      aria-label={`${text.changeWeapon}: ${text.weapons[weapon]}`}
      data-sliding={rack !== null}
      onClick={() => take('next')}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon key={weapon} path={ICONS[weapon]} />
      <span class={styles.pips}>
        {weapons.map((held) => (
          <i key={held} data-on={held === weapon} />
        ))}
      </span>
      {rack && (
        <span class={styles.rack} style={{ '--offset': `${rack.offset}px`, '--step': `${STEP_PX}px` }}>
          {weapons.map((held, index) => (
            <i key={held} data-on={index === rack.picked}>
              <Icon path={ICONS[held]} />
            </i>
          ))}
          <b>{text.weapons[weapons[rack.picked] ?? weapon]}</b>
        </span>
      )}
    </button>
  );
}
