import type { Reverb } from '../../../audio/reverb.ts';
import type { RoomSize } from '../rules/surroundings.ts';

/** A duct rings at once and is soon still. A hall answers late, and for long. Nothing answers in the open. */
export const ROOMS: Record<RoomSize, Reverb | undefined> = {
  small: { seconds: 0.25, delay: 0.005, lowpass: 5000, volume: 0.35 },
  medium: { seconds: 0.8, delay: 0.02, lowpass: 3600, volume: 0.45 },
  large: { seconds: 1.8, delay: 0.06, lowpass: 2600, volume: 0.6 },
  open: undefined,
};
