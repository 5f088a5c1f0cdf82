import { hertzOf } from '../../../audio/notes.ts';
import { arpeggio, playSound, type Sound, type Vibration } from '../../../audio/sound.ts';
import { COLUMNS, columnOf, type Piece } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import { PIT_SIZE, PIT_WARNING } from '../rules/tuning.ts';
import { storedOptions } from '../setup/options.ts';

const STEREO_WIDTH = 0.6;
/** The more hands, the deeper the knock. */
const PITCHES: Record<Piece, number> = { 1: 1.5, 2: 1.25, 3: 1, 4: 0.75, joker: 2 };
/** A larger molecule runs further up this scale. */
const BURST_NOTES = 'A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7'.split(' ');

function chime(notes: string, gap: number, volume = 0.26): Sound {
  return arpeggio(notes, gap, (hertz) => [{ wave: 'triangle', hertz, seconds: 0.3, volume }]);
}

function beeps(hertz: number, delays: number[]): Sound {
  return delays.map((delay) => ({
    wave: 'square',
    hertz,
    seconds: 0.11,
    volume: 0.13,
    sustain: 0.6,
    lowpass: 2600,
    delay,
  }));
}

const POP: Sound = [{ wave: 'noise', hertz: 4000, to: 300, seconds: 0.4, volume: 0.32, delay: 0.14 }];

/** What a move or a drop is put together from. */
export const PARTS = {
  knock: [
    { wave: 'sine', hertz: 760, to: 420, seconds: 0.11, volume: 0.45 },
    { wave: 'noise', hertz: 5000, seconds: 0.03, volume: 0.16 },
  ],
  swap: [{ wave: 'triangle', hertz: 300, to: 760, seconds: 0.12, volume: 0.26, delay: 0.03 }],
  fizzle: [{ wave: 'noise', hertz: 6000, to: 400, seconds: 0.3, volume: 0.22 }],
  drop: [{ wave: 'sine', hertz: 900, to: 420, seconds: 0.07, volume: 0.19 }],
  pitFilling: beeps(660, [0, 0.16]),
  pitFull: beeps(990, [0, 0.14, 0.28]),
} satisfies Record<string, Sound>;

export const SOUNDS: Partial<Record<Cue['kind'], Sound>> = {
  refused: [{ wave: 'square', hertz: 130, to: 100, seconds: 0.12, volume: 0.19, lowpass: 1400 }],
  hinted: chime('E6', 0, 0.11),
  stuck: chime('C5 G#4', 0.14, 0.19),
  rotated: [{ wave: 'triangle', hertz: 700, to: 1100, seconds: 0.05, volume: 0.22 }],
  undone: chime('E5 A4', 0.05, 0.16),
  redone: chime('A4 E5', 0.05, 0.16),
  offered: beeps(hertzOf('E6'), [0.3, 0.45, 0.6]),
  extraBegun: chime('A3 E4 A4 C#5 E5 A5 C#6 E6', 0.045),
  extraGivenUp: chime('E5 C5 A4', 0.09),
  levelBegun: chime('A4 E5 A5', 0.07),
  taskDone: chime('C6 G5 C6 E6', 0.12),
};

export function soundOfBurst(atoms: number): Sound {
  const notes = BURST_NOTES.slice(0, 2 + Math.floor(atoms / 2)).join(' ');
  return [...POP, ...chime(notes, 0.045)];
}

function soundOfMove({ outcome }: Cue & { kind: 'moved' }): Sound {
  const atoms = outcome.molecules.flat().length;
  const burst = atoms > 0 ? soundOfBurst(atoms) : [];
  return [...(outcome.lifted ? PARTS.swap : []), ...(outcome.vanished ? PARTS.fizzle : []), ...burst];
}

function soundOfDrop(pitCount: number): Sound {
  if (pitCount < PIT_WARNING) return PARTS.drop;
  return pitCount < PIT_SIZE ? PARTS.pitFilling : PARTS.pitFull;
}

export function playCue(cue: Cue): void {
  if (!storedOptions.value.effects) return;
  if (cue.kind === 'moved') {
    const pan = STEREO_WIDTH * ((2 * columnOf(cue.square)) / (COLUMNS - 1) - 1);
    playSound(PARTS.knock, { pan, pitch: PITCHES[cue.piece] });
    playSound(soundOfMove(cue), { pan });
    return;
  }
  const sound = cue.kind === 'dropped' ? soundOfDrop(cue.pitCount) : SOUNDS[cue.kind];
  if (sound) playSound(sound);
}

/** Apart from `playCue`, as only the screen knows whether it is the demo that plays. */
export function vibrationOf(cue: Cue): Vibration | null {
  if (cue.kind === 'dropped' && cue.pitCount === PIT_WARNING) return [50, 70, 50];
  if (cue.kind === 'dropped' && cue.pitCount === PIT_SIZE) return [90, 60, 90, 60, 90];
  if (cue.kind === 'moved' && cue.outcome.molecules.length > 0) return [20];
  if (cue.kind === 'offered') return [30, 40, 30];
  return cue.kind === 'lost' ? [350] : null;
}
