// The fight in the arena of every fifth floor. Winning it opens the lift.
import type { Chance } from '../../../lib/chance.ts';
import type { Place, Switch } from '../level/format.ts';
import { muster, SQUADS, squadFor, strengthAt } from './cast.ts';
import { type Fabric, words } from './fabric.ts';
import { mountSwitch } from './openings.ts';
import type { Order, SetPiece } from './orders.ts';
import type { Spots } from './spots.ts';
import { leave } from './supplies.ts';

/** Each wave's strength, against an ordinary room's. */
const WAVES = [0.9, 1.1, 1.4];
const HELPERS = 0.7;
/** The longest wait for the next wave, in seconds. */
const WAVE_LASTS = 25;
const SUPPLIES = ['health-large', 'ammo', 'health-small', 'ammo', 'ammo', 'ammo'] as const;

export function stageSetPiece(
  fabric: Fabric,
  chance: Chance,
  spots: Spots,
  order: Order,
  piece: SetPiece,
  liftDoor: Place,
): void {
  for (const kind of SUPPLIES) leave(fabric, spots, kind);
  const opening = { targets: [liftDoor], message: words('floor.liftHere') };
  const strength = strengthAt(order);

  if (piece === 'foreman') {
    const { heart } = spots;
    fabric.add('boss', heart);
    fabric.switches.push(
      { ...heart, trigger: 'phase-2', targets: muster(fabric, spots, SQUADS.post, HELPERS * strength, true) },
      { ...heart, trigger: 'phase-3', targets: muster(fabric, spots, SQUADS.fuses, HELPERS * strength, true) },
      { ...heart, trigger: 'victory', ...opening },
    );
    return;
  }

  const isDark = piece === 'nightShift';
  const lever = mountSwitch(fabric, spots.room, liftDoor);
  const waves = WAVES.map((share, wave): Switch => {
    const squad = isDark && wave !== 1 ? SQUADS.shadows : squadFor(chance, order);
    const targets = muster(fabric, spots, squad, share * strength, true);
    if (wave > 0) return { ...lever, targets, delay: WAVE_LASTS };
    return { ...lever, targets, message: words('floor.holdOut'), ...(isDark && { lights: 'off' }) };
  });
  fabric.switches.push(...waves, { ...lever, ...opening, delay: WAVE_LASTS, ...(isDark && { lights: 'on' }) });
  fabric.messages.push({ ...spots.heart, text: words('floor.callLift'), radius: 8 });
}
