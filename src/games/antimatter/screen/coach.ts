import { useState } from 'preact/hooks';
import type { Play } from '../../../contract/screen.ts';
import { useCues } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { learn } from '../../../ui/teaching/hint.tsx';
import type { Entrance } from '../rules/chamber.ts';
import type { Status } from '../rules/status.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';
import type { Target } from '../view/spots.ts';
import { adviceOfGuide, adviceOfHint, spoken } from './advice.ts';
import { type Guide, lightingOfGuide, useGuide } from './guide.ts';
import { type ShownHint, useHint } from './hints.ts';
import { type Lighting, lightingOfHint, lightingOfTrial, UNLIT } from './lighting.ts';

/** Of a tried ray, a hint and a guide, the first that is there has the board and the message. */
export interface Coach {
  tried: Entrance | null;
  hint: ShownHint | undefined;
  guide: Guide | undefined;
  lighting: Lighting;
  /** For a screen reader. It changes as the guide moves on. */
  guideWords: string;
  pressHint(): void;
  endTrial(): void;
}

interface Outlets {
  say(words: string): void;
  /** Moves a zoomed board. */
  reveal(targets: Target[]): void;
}

export function useCoach(status: Status, play: Play<AntiMatter>, { say, reveal }: Outlets): Coach {
  const text = useText(antimatterText);
  const [tried, setTried] = useState<Entrance | null>(null);
  const guide = useGuide(status);
  const { shown: hint, advance } = useHint(status, play, (shown) => {
    const lighting = lightingOfHint(shown, status);
    say(spoken(text, status, adviceOfHint(text, status, shown), shown.stage === 'move' ? UNLIT : lighting));
    reveal(lighting.pointed);
  });
  const endTrial = (): void => setTried(null);
  const guideLighting = guide ? lightingOfGuide(guide, status) : UNLIT;

  useCues(play, (cue) => {
    if (cue.kind === 'recalled' || cue.kind === 'tried') {
      setTried((before) => (before === cue.ray.entrance ? null : cue.ray.entrance));
      learn('antimatter/try');
    } else if (['fired', 'ticked', 'revealed'].includes(cue.kind) || (guide && cue.kind === 'marked')) {
      endTrial();
    }
  });

  function pressHint(): void {
    if (guide && guide.kind !== 'firing') return;
    endTrial();
    advance();
  }

  function light(): Lighting {
    if (tried !== null) return lightingOfTrial(tried, status);
    return hint ? lightingOfHint(hint, status) : guideLighting;
  }

  const guideWords = guide ? spoken(text, status, adviceOfGuide(text, status, guide), guideLighting) : '';
  return { tried, hint, guide, lighting: light(), guideWords, pressHint, endTrial };
}
