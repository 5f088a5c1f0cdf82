import { isOneOf, type Level, VERSION, WEAPON_PICKUPS } from '../../level/format.ts';

const NEW_KINDS = [
  ...WEAPON_PICKUPS,
  ...(['warden', 'gardener', 'keg', 'lurker', 'strip-lamp', 'blue-lamp', 'alarm-lamp'] as const),
];

function isAnySet(...fields: unknown[]): boolean {
  return fields.some((field) => field !== undefined);
}

function needsSecondVersion({ ambient, blackout, weapons, par, legend, things, switches, messages }: Level): boolean {
  return (
    isAnySet(ambient, blackout, weapons, par) ||
    Object.values(legend).some(({ picture }) => picture.startsWith('dawn-')) ||
    things.some(({ kind, called }) => isOneOf(NEW_KINDS, kind) || isAnySet(called)) ||
    switches.some(({ lights, trigger, delay }) => isAnySet(lights, trigger, delay)) ||
    messages.some(({ about }) => isAnySet(about))
  );
}

/** A level of version 1 goes on playing as it did, until it is given something that only version 2 has. */
export function withFittingVersion(level: Level): Level {
  return level.version < VERSION && needsSecondVersion(level) ? { ...level, version: VERSION } : level;
}
