import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { Illustration, KeyList, Topic } from '../../../ui/teaching/help.tsx';
import { CHAPTERS } from '../rules/journey.ts';
import { helpText, wbrainText } from '../text/index.ts';
import { diagramOf, LEVELS_DIAGRAM, MOVE_DIAGRAM, RULE_DIAGRAM } from '../view/diagrams.ts';

const TECHNIQUE_PAGES = CHAPTERS.map(({ idea }) => ({ idea, diagram: diagramOf(idea) }));

export function Help(): VNode {
  const text = useText(helpText);
  const { ideas } = useText(wbrainText);
  return (
    <>
      <Topic title={text.move} picture={<Illustration sprite={MOVE_DIAGRAM} />}>
        <p>{text.moveText}</p>
      </Topic>
      <Topic title={text.rule} picture={<Illustration sprite={RULE_DIAGRAM} />}>
        <p>{text.ruleText}</p>
      </Topic>
      {TECHNIQUE_PAGES.map(({ idea, diagram }) => (
        <Topic key={idea} title={ideas[idea].name} picture={<Illustration sprite={diagram} />}>
          <p>{text.ideas[idea]}</p>
        </Topic>
      ))}
      <Topic title={text.levels} picture={<Illustration sprite={LEVELS_DIAGRAM} />}>
        <p>{text.levelsText}</p>
      </Topic>
      <Topic title={text.stuck}>
        <p>{text.stuckText}</p>
        <p>{text.bookmarkText}</p>
      </Topic>
      <Topic title={text.controls}>
        <KeyList rows={text.controlList} />
      </Topic>
    </>
  );
}
