import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { PLAY } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { ModeButton } from '../../../ui/modes/mode-list.tsx';
import { type Journey, JourneyModes } from '../../../ui/teaching/journey.tsx';
import { teachingText } from '../../../ui/teaching/text/index.ts';
import { BOARDS_PER_CHAPTER, CHAPTERS } from '../rules/journey.ts';
import type { Options } from '../setup/options.ts';
import { type Text, wbrainText } from '../text/index.ts';
import type { WBrain } from '../types.ts';

export function journeyIn({ ideas }: Text): Journey {
  return { chapters: CHAPTERS.map(({ idea }) => ideas[idea]), boardsPerChapter: BOARDS_PER_CHAPTER };
}

export function Modes({ status, play }: MenuProps<WBrain, Options>): VNode {
  const text = useText(wbrainText);
  const { freePlay } = useText(teachingText);
  return (
    <JourneyModes
      game="wbrain"
      play={play}
      journey={journeyIn(text)}
      about={text.journey.aboutStars}
      underWay={status.solved ? null : status.journey}
    >
      <ModeButton icon={PLAY} name={freePlay} about={text.aboutFreePlay} play={play} choice={{ mode: 'main' }} />
    </JourneyModes>
  );
}
