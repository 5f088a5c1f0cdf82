import type { VNode } from 'preact';
import { KeyList, Topic } from '../../../ui/help.tsx';
import { Illustration } from '../../../ui/illustration.tsx';
import { useText } from '../../../ui/text.ts';
import { helpText } from '../help-text.ts';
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
