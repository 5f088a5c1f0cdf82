import type { VNode } from 'preact';
import type { MenuProps, Play } from '../../../contract/screen.ts';
import { MAGNIFIER, PENCIL, PLAY } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { ModeButton } from '../../../ui/modes/mode-list.tsx';
import { type Journey, JourneyModes } from '../../../ui/teaching/journey.tsx';
import { teachingText } from '../../../ui/teaching/text/index.ts';
import { BOARDS_PER_CHAPTER, CHAPTERS } from '../rules/journey.ts';
import { GRADES, type Grade } from '../rules/techniques.ts';
import { type Options, storedOptions } from '../setup/options.ts';
import { antimatterText, type Text } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';

/** The options follow, so that a change of size stays in this mode. */
function rememberMode(mode: 'main' | Grade): void {
  storedOptions.update((now) => (mode === 'main' ? { ...now, deduce: false } : { ...now, deduce: true, grade: mode }));
}

export function enterMode(play: Play<AntiMatter>, mode: 'main' | Grade): void {
  rememberMode(mode);
  play.resume({ mode });
}

export function journeyIn({ techniques, journey }: Text): Journey {
  const chapters = CHAPTERS.map(({ idea }) => ({ name: techniques[idea], about: journey.ideas[idea] }));
  return { chapters, boardsPerChapter: BOARDS_PER_CHAPTER };
}

export function Modes({ status: { puzzle, award }, play }: MenuProps<AntiMatter, Options>): VNode {
  const text = useText(antimatterText);
  const { freePlay } = useText(teachingText);
  return (
    <JourneyModes
      game="antimatter"
      play={play}
      journey={journeyIn(text)}
      about={text.journey.about}
      underWay={puzzle?.kind === 'journey' && !award ? puzzle.board : null}
    >
      <ModeButton
        icon={PLAY}
        name={freePlay}
        about={text.about.main}
        play={play}
        choice={{ mode: 'main' }}
        onChoose={() => rememberMode('main')}
      />
      {GRADES.map((grade) => (
        <ModeButton
          key={grade}
          icon={MAGNIFIER}
          name={text.deduceAt(text.grades[grade])}
          about={text.about[grade]}
          play={play}
          choice={{ mode: grade }}
          onChoose={() => rememberMode(grade)}
        />
      ))}
      <ModeButton
        icon={PENCIL}
        name={text.setPuzzle}
        about={text.about.setting}
        play={play}
        choice={{ mode: 'setting' }}
      />
    </JourneyModes>
  );
}
