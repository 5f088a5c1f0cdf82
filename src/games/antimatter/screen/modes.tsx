import type { VNode } from 'preact';
import type { MenuProps, Play } from '../../../contract/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { BoardChooser, ModeButton, ModeList } from '../../../ui/modes/mode-list.tsx';
import { uiText } from '../../../ui/text/index.ts';
import { BOARDS_PER_CHAPTER, CHAPTERS } from '../rules/journey.ts';
import { GRADES, type Grade } from '../rules/techniques.ts';
import { type Options, storedOptions } from '../setup/options.ts';
import { antimatterText } from '../text/index.ts';
import type { AntiMatter } from '../types.ts';

/** The options follow, so that a change of size stays in this mode. */
export function enterMode(play: Play<AntiMatter>, mode: 'main' | Grade): void {
  storedOptions.update((now) => (mode === 'main' ? { ...now, deduce: false } : { ...now, deduce: true, grade: mode }));
  play.resume({ mode });
}

export function Modes({ status: { puzzle }, play }: MenuProps<AntiMatter, Options>): VNode {
  const text = useText(antimatterText);
  const { journey } = useText(uiText);
  const chapters = CHAPTERS.map(({ idea }, index) => ({
    name: `${index + 1}. ${text.techniques[idea]}`,
    about: text.journey.ideas[idea],
    boards: BOARDS_PER_CHAPTER,
  }));
  return (
    <>
      <ModeList>
        <ModeButton name={text.freePlay} about={text.about.main} onChoose={() => enterMode(play, 'main')} />
        {GRADES.map((grade) => (
          <ModeButton
            key={grade}
            name={text.deduceAt(text.grades[grade])}
            about={text.about[grade]}
            onChoose={() => enterMode(play, grade)}
          />
        ))}
        <ModeButton
          name={text.setPuzzle}
          about={text.about.setting}
          onChoose={() => play.resume({ mode: 'setting' })}
        />
      </ModeList>
      <BoardChooser
        game="antimatter"
        mode="journey"
        title={journey}
        about={text.journey.about}
        chapters={chapters}
        current={puzzle?.kind === 'journey' ? puzzle.board : undefined}
        onChoose={(board) => play.resume({ mode: 'journey', board })}
      />
    </>
  );
}
