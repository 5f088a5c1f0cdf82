import * as v from 'valibot';
import { within } from '../../../lib/schemas.ts';
import { settingsFormat } from '../../../storage/format.ts';
import { preferences } from '../../../storage/preferences.ts';
import { StoredRecord } from '../../../storage/stored-record.ts';
import { useObservable } from '../../../ui/hooks/observe.ts';
import { DIFFICULTIES } from '../level/format.ts';
import { SIZES } from '../view/look.ts';
import { layoutSchema } from './layout.ts';

export const BRIGHTNESS = { least: 1, most: 2, step: 0.1 } as const;
export const SENSITIVITY = { least: 0.4, most: 2.5, step: 0.1 } as const;
export const GYRO_SPEED = { least: 0.5, most: 4, step: 0.25 } as const;

const schema = v.object({
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'normal'),
  kids: v.optional(v.boolean(), false),
  picture: v.optional(v.picklist(['sharp', 'amiga']), 'sharp'),
  /** Read it through `showsLight`. */
  lighting: v.optional(v.boolean(), true),
  viewWidth: v.optional(v.picklist(SIZES), 'large'),
  focalLength: v.optional(v.picklist(SIZES), 'large'),
  floor: v.optional(v.boolean(), true),
  depthCueing: v.optional(v.boolean(), true),
  brightness: v.optional(within(BRIGHTNESS.least, BRIGHTNESS.most), 1),
  headBob: v.optional(v.boolean(), true),
  dimming: v.optional(v.boolean(), true),
  /** `dimming` is stored along with any other option, so `true` alone does not show that the player wants it. */
  dimmingChosen: v.optional(v.boolean(), false),
  smallMap: v.optional(v.boolean(), true),
  sensitivity: v.optional(within(SENSITIVITY.least, SENSITIVITY.most), 1),
  buttonSize: v.optional(v.picklist(SIZES), 'medium'),
  uprightLayout: v.optional(layoutSchema, () => ({})),
  sidewaysLayout: v.optional(layoutSchema, () => ({})),
  gyro: v.optional(v.boolean(), false),
  /** How far the view turns for each degree that the phone does. */
  gyroSpeed: v.optional(within(GYRO_SPEED.least, GYRO_SPEED.most), 1.5),
  aimAssist: v.optional(v.boolean(), true),
  autoFire: v.optional(v.boolean(), false),
  mouse: v.optional(v.picklist(['modern', 'original']), 'modern'),
});

export type Options = v.InferOutput<typeof schema>;

export const storedOptions = new StoredRecord<Options>('options/wolfclone', settingsFormat(schema));

/** The Amiga picture is never lit, and leaves the option as it was for the way back. */
export function showsLight({ lighting, picture }: Pick<Options, 'lighting' | 'picture'>): boolean {
  return lighting && picture !== 'amiga';
}

/** The floor needs depth cueing and light needs the sharp picture, so a change can carry another with it. */
export function coupled(change: Partial<Options>): Partial<Options> {
  if (change.floor === true) return { ...change, depthCueing: true };
  if (change.depthCueing === false) return { ...change, floor: false };
  if (change.lighting === true) return { ...change, picture: 'sharp' };
  return change;
}

export function changeOptions(change: Partial<Options>): void {
  storedOptions.update((before) => ({ ...before, ...coupled(change) }));
}

/** Until the player uses the switch, the view dims only for those who have asked for less motion or flicker. */
export function useDimming({ dimming, dimmingChosen }: Options): boolean {
  const { flickerGuard } = useObservable(preferences);
  return dimming && (dimmingChosen || flickerGuard || matchMedia('(prefers-reduced-motion: reduce)').matches);
}
