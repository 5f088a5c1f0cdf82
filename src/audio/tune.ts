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
}

export interface Tune {
  stepsPerMinute: number;
  loops: boolean;
  parts: Part[];
}

/** The voices that start at each step. */
function arrange(tune: Tune, stepSeconds: number): Voice[][] {
  const parts = tune.parts.map(({ instrument, notes }) => ({ instrument, ...readNotes(notes) }));
  const length = Math.max(...parts.map((part) => part.steps));
  return Array.from({ length }, (_, step) =>
    parts.flatMap(({ instrument, notes, steps }) =>
      notes
        .filter((note) => note.step === step % steps)
        .map((note) => ({ seconds: note.steps * stepSeconds, ...instrument, hertz: note.hertz })),
    ),
  );
}

/** Plays on the music channel. Returns how to stop it. */
export function playTune(tune: Tune): () => void {
  const stepSeconds = 60 / tune.stepsPerMinute;
  const steps = arrange(tune, stepSeconds);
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
      for (const voice of steps[step % steps.length] ?? []) playVoice(fader, voice, stepTime);
      stepTime += stepSeconds;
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
