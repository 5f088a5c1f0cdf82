import { LONGEST_WAIT_MS, output } from './mixer.ts';
import { readNotes } from './notes.ts';
import { playVoice, type Voice } from './voice.ts';

const LOOK_AHEAD_SECONDS = 0.3;
const SCHEDULE_EVERY_MS = 100;
const FADE_SECONDS = 0.04;

export interface Part {
  /** Without `seconds`, a note lasts as long as it is written. For noise, the note sets the filter. */
  instrument: Omit<Voice, 'hertz' | 'seconds'> & { seconds?: number };
  /** As `readNotes` reads them. A part shorter than the others repeats. */
  notes: string;
  /** It sounds only while the mood names this layer. Without one it always does. */
  layer?: string;
}

export interface Tune {
  stepsPerMinute: number;
  loops: boolean;
  parts: Part[];
}

/** How a tune follows the game. A change takes effect from the next step, and the tune keeps its place. */
export interface Mood {
  layers?: readonly string[];
  /** Multiplies `stepsPerMinute`. */
  tempo?: number;
}

interface ArrangedNote extends Omit<Part, 'notes'> {
  hertz: number;
  steps: number;
}

/** The notes that start at each step. */
export function arrange(tune: Tune): ArrangedNote[][] {
  const parts = tune.parts.map((part) => ({ ...part, ...readNotes(part.notes) }));
  const length = Math.max(...parts.map((part) => part.steps));
  return Array.from({ length }, (_, step) =>
    parts.flatMap(({ instrument, layer, notes, steps }) =>
      notes
        .filter((note) => note.step === step % steps)
        .map((note) => ({ instrument, layer, hertz: note.hertz, steps: note.steps })),
    ),
  );
}

export function stepSecondsOf(tune: Tune, { tempo = 1 }: Mood): number {
  return 60 / (tune.stepsPerMinute * tempo);
}

/** What is heard of one step's notes in a mood. */
export function voicesOf(tune: Tune, notes: readonly ArrangedNote[], mood: Mood): Voice[] {
  return notes
    .filter(({ layer }) => layer === undefined || mood.layers?.includes(layer))
    .map(({ instrument, hertz, steps }) => ({ seconds: steps * stepSecondsOf(tune, mood), ...instrument, hertz }));
}

/** Plays on the music channel. Returns how to stop it. */
export function playTune(tune: Tune, currentMood: () => Mood = () => ({})): () => void {
  const steps = arrange(tune);
  const askedAt = performance.now();
  let fader: GainNode | null = null;
  let step = 0;
  let stepTime = 0;

  function schedule(): void {
    const out = output('music', LOOK_AHEAD_SECONDS);
    const finished = (): boolean => !tune.loops && step >= steps.length;
    // A tune that plays once belongs to its moment: if it cannot be heard then, it is dropped.
    const isMissed = !tune.loops && (fader ? !out : performance.now() - askedAt > LONGEST_WAIT_MS);
    if (finished() || isMissed) clearInterval(timer);
    if (!out || isMissed) return;
    if (fader?.context !== out.context) {
      fader = new GainNode(out.context);
      fader.connect(out.destination);
      stepTime = 0;
    }
    const now = out.context.currentTime;
    stepTime = Math.max(stepTime, now);
    for (; stepTime < now + LOOK_AHEAD_SECONDS && !finished(); step++) {
      const mood = currentMood();
      for (const voice of voicesOf(tune, steps[step % steps.length] ?? [], mood)) playVoice(fader, voice, stepTime);
      stepTime += stepSecondsOf(tune, mood);
    }
  }

  const timer = setInterval(schedule, SCHEDULE_EVERY_MS);
  schedule();
  return () => {
    clearInterval(timer);
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, FADE_SECONDS);
    setTimeout(() => fader?.disconnect(), LOOK_AHEAD_SECONDS * 1000);
  };
}
