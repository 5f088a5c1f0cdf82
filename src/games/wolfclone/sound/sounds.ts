import { playSound, type Sound, type SoundOptions, type Vibration, vibrate } from '../../../audio/sound.ts';
import type { EnemyKind } from '../level/format.ts';
import type { Cue, CueKind } from '../rules/cues.ts';
import type { RoomSize } from '../rules/surroundings.ts';
import { MACHINE_SOUNDS } from './machine-sounds.ts';
import { ROOMS } from './rooms.ts';
import { FIGHT_SOUNDS, GENTLE_SOUNDS, type TwoSounds } from './sound-effects.ts';

/** In blocks: where a sound is half as loud, and from where on it is fully to one side. */
const HALF_VOLUME_DISTANCE = 6;
const FULL_PAN_DISTANCE = 1.5;
const WIDEST_PAN = 0.9;
/** Two ears cannot tell front from back by pan alone, so what is behind is this much quieter. */
const HEAD_SHADOW = 0.25;
const FAINTEST = 0.08;
/** A crowd that does the same thing at once makes one sound. */
const SAME_SOUND_GAP_MS = 45;
const PITCHES: Record<EnemyKind, number> = {
  chaser: 1.35,
  turret: 1.1,
  patroller: 0.85,
  warden: 0.7,
  gardener: 1.2,
  keg: 0.95,
  lurker: 1.6,
  boss: 0.5,
};
/** They are the same whichever machine they befall. */
const UNPITCHED: readonly CueKind[] = ['blocked', 'jump', 'phase', 'crash'];
const VIBRATIONS: Partial<Record<CueKind, Vibration>> = {
  hurt: 30,
  down: 150,
  switch: 15,
  scatter: 20,
  charge: 25,
  crash: 80,
  phase: [60, 60, 60],
};
/** These speak to the player, and are no noise in the room. */
const DRY: readonly CueKind[] = ['secret', 'health', 'key', 'treasure', 'checkpoint', 'message', 'weapon', 'swap'];

const lastPlayed = new Map<Sound, number>();

function ownSoundsOf(kind: CueKind, enemy?: EnemyKind): TwoSounds | undefined {
  return enemy && MACHINE_SOUNDS[enemy]?.[kind];
}

export function soundOf(kind: CueKind, kids: boolean, enemy?: EnemyKind): Sound {
  if (isGentle(kind)) return GENTLE_SOUNDS[kind];
  const sounds = ownSoundsOf(kind, enemy) ?? FIGHT_SOUNDS[kind];
  return kids ? sounds.kids : sounds.usual;
}

function isGentle(kind: CueKind): kind is keyof typeof GENTLE_SOUNDS {
  return kind in GENTLE_SOUNDS;
}

export function soundOptionsOf({ kind, distance, direction, enemy }: Cue): SoundOptions & { volume: number } {
  const nearness = kind === 'hurt' ? 1 : 1 / (1 + (distance / HALF_VOLUME_DISTANCE) ** 2);
  return {
    pan: Math.sin(direction) * WIDEST_PAN * Math.min(1, distance / FULL_PAN_DISTANCE),
    volume: nearness * (1 - HEAD_SHADOW * Math.max(0, -Math.cos(direction))),
    pitch: enemy && !ownSoundsOf(kind, enemy) && !UNPITCHED.includes(kind) ? PITCHES[enemy] : 1,
  };
}

export function playCue(cue: Cue, room: RoomSize, kids: boolean): void {
  const sound = soundOf(cue.kind, kids, cue.enemy);
  const options = soundOptionsOf(cue);
  const now = performance.now();
  if (options.volume < FAINTEST || now - (lastPlayed.get(sound) ?? -Infinity) < SAME_SOUND_GAP_MS) return;
  lastPlayed.set(sound, now);
  playSound(sound, { ...options, reverb: DRY.includes(cue.kind) ? undefined : ROOMS[room] });
  const pattern = VIBRATIONS[cue.kind];
  if (pattern) vibrate(pattern);
}
