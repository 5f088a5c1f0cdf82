import { useEffect, useMemo } from 'preact/hooks';
import { prepareReverbs } from '../../../audio/reverb.ts';
import type { Play } from '../../../contract/screen.ts';
import { useCues, useTune } from '../../../ui/hooks/screen.ts';
import type { Status } from '../rules/status.ts';
import { moodOf, tuneOf } from '../sound/music.ts';
import { ROOMS } from '../sound/rooms.ts';
import { playCue } from '../sound/sounds.ts';
import type { WolfClone } from '../types.ts';

/** The place's music for as long as play goes on, and every cue as the player's room would carry it. */
export function useSound(play: Play<WolfClone>, status: Status, kids: boolean, isActive: boolean): void {
  const tune = useMemo(() => tuneOf(status.theme, kids), [status.theme, kids]);
  useTune(isActive ? tune : null, moodOf(status));
  useEffect(() => prepareReverbs(Object.values(ROOMS).filter((room) => room !== undefined)), []);
  useCues(play, (cue) => playCue(cue, status.room, kids));
}
