// Where the player has put the touch controls. What they have left alone is placed by the style sheet.
import * as v from 'valibot';
import { within } from '../../../lib/schemas.ts';

export const CONTROLS = ['stick', 'fire', 'use', 'weapon'] as const;
export type Control = (typeof CONTROLS)[number];

export const SIZE = { least: 0.6, most: 1.8, step: 0.1 } as const;
export const OPACITY = { least: 0.1, most: 1, step: 0.1 } as const;

const placementSchema = v.object({
  /** Of its middle, in shares of the screen. `x` counts from the firing thumb's side, so Left-handed mirrors it. */
  place: v.optional(v.object({ x: within(0, 1), y: within(0, 1) })),
  size: v.optional(within(SIZE.least, SIZE.most)),
  opacity: v.optional(within(OPACITY.least, OPACITY.most)),
});

export const layoutSchema = v.record(v.picklist(CONTROLS), placementSchema);

export type Placement = v.InferOutput<typeof placementSchema>;
export type Layout = v.InferOutput<typeof layoutSchema>;
