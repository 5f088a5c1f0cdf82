import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { Illustration, KeyList, Topic } from '../../../ui/teaching/help.tsx';
import { helpText } from '../text/index.ts';
import { LEVELS_DIAGRAM, MOVE_DIAGRAM, RULE_DIAGRAM } from '../view/diagrams.ts';

export function Help(): VNode {
  const text = useText(helpText);
  return (
    <>
      <Topic title={text.move} picture={<Illustration sprite={MOVE_DIAGRAM} />}>
        <p>{text.moveText}</p>
      </Topic>
      <Topic title={text.rule} picture={<Illustration sprite={RULE_DIAGRAM} />}>
        <p>{text.ruleText}</p>
      </Topic>
      <Topic title={text.levels} picture={<Illustration sprite={LEVELS_DIAGRAM} />}>
        <p>{text.levelsText}</p>
      </Topic>
      <Topic title={text.stuck}>
        <p>{text.stuckText}</p>
      </Topic>
      <Topic title={text.controls}>
        <KeyList rows={text.controlList} />
      </Topic>
    </>
  );
}
