const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1, '': 0 };
const CONCERT_A = { hertz: 440, semitone: 57 };

interface Note {
  step: number;
  steps: number;
  hertz: number;
}

export function hertzOf(name: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const semitone = Number(octave) * 12 + (SEMITONES[letter] ?? Number.NaN) + (ACCIDENTALS[accidental] ?? 0);
  if (Number.isNaN(semitone)) throw new Error(`"${name}" is not a note.`);
  return CONCERT_A.hertz * 2 ** ((semitone - CONCERT_A.semitone) / 12);
}

/** Reads `C4 - . F#4 | Bb3`: a word is one step, `-` holds the note before, `.` is a rest, `|` is only for the eye. */
export function readNotes(written: string): { notes: Note[]; steps: number } {
  const words = written.split(/[\s|]+/).filter(Boolean);
  const notes: Note[] = [];
  let sounding: Note | null = null;
  for (const [step, word] of words.entries()) {
    if (word === '.') {
      sounding = null;
    } else if (word !== '-') {
      sounding = { step, steps: 1, hertz: hertzOf(word) };
      notes.push(sounding);
    } else if (sounding) {
      sounding.steps++;
    }
  }
  return { notes, steps: words.length };
}
