// Every tune and effect, by the game that plays it.
import type { Sound } from '../../src/audio/sound.ts';
import type { Tune } from '../../src/audio/tune.ts';
import * as antimatter from '../../src/games/antimatter/sound/sounds.ts';
import * as atominoTunes from '../../src/games/atomino/sound/music.ts';
import * as atomino from '../../src/games/atomino/sound/sounds.ts';
import * as invaders from '../../src/games/invaders/sound/sounds.ts';
import { BOSS_TUNE, DAY_TUNES, WEEKEND_TUNE } from '../../src/games/invaders/sound/tunes.ts';
import * as wbrain from '../../src/games/wbrain/sound/sounds.ts';
import { MACHINE_SOUNDS } from '../../src/games/wolfclone/sound/machine-sounds.ts';
import { tuneOf } from '../../src/games/wolfclone/sound/music.ts';
import { FIGHT_SOUNDS, GENTLE_SOUNDS } from '../../src/games/wolfclone/sound/sound-effects.ts';
import { SCORES } from '../../src/games/wolfclone/sound/themes.ts';
import { DISK_GOES_IN } from '../../src/shell/home/drive-sound.ts';

export interface Repertoire {
  effects: Record<string, Sound>;
  /** A tune's first part is its melody. */
  tunes: Record<string, Tune>;
}

/** Classic's march is played step by step, at the invaders' pace. */
function marchSteps(): Record<string, Sound> {
  const atPitch = (pitch) =>
    invaders.MARCH.map((voice) => ({ ...voice, hertz: voice.hertz * pitch, to: voice.to * pitch }));
  return Object.fromEntries(invaders.MARCH_NOTES.map((pitch, step) => [`march ${step + 1}`, atPitch(pitch)]));
}

function wolfclone(band: 'usual' | 'kids'): Repertoire {
  const ofMachines = Object.entries(MACHINE_SOUNDS).flatMap(([machine, sounds]) =>
    Object.entries(sounds).map(([cue, both]) => [`${machine} ${cue}`, both]),
  );
  const ofFights = [...Object.entries(FIGHT_SOUNDS), ...ofMachines].map(([name, both]) => [name, both[band]]);
  return {
    effects: { ...GENTLE_SOUNDS, ...Object.fromEntries(ofFights) },
    tunes: Object.fromEntries(Object.keys(SCORES).map((theme) => [theme, tuneOf(theme, band === 'kids')])),
  };
}

export const REPERTOIRES: Record<string, Repertoire> = {
  home: { effects: { disk: DISK_GOES_IN }, tunes: {} },
  'Desk Invaders': {
    effects: { ...invaders.SOUNDS, ...marchSteps() },
    tunes: {
      ...Object.fromEntries(DAY_TUNES.map((tune, day) => [`day ${day + 1}`, tune])),
      boss: BOSS_TUNE,
      weekend: WEEKEND_TUNE,
    },
  },
  AntiMatter: { effects: antimatter.SOUNDS, tunes: {} },
  WBrain: { effects: wbrain.SOUNDS, tunes: {} },
  Atomino: {
    effects: {
      ...atomino.SOUNDS,
      ...atomino.PARTS,
      'small burst': atomino.soundOfBurst(2),
      'great burst': atomino.soundOfBurst(30),
    },
    tunes: { ...atominoTunes },
  },
  WolfClone: wolfclone('usual'),
  'WolfClone for kids': wolfclone('kids'),
};
