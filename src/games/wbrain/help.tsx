import type { VNode } from 'preact';
import { KeyList, Topic } from '../../ui/help.tsx';
import { Illustration } from '../../ui/illustration.tsx';
import { useText } from '../../ui/text.ts';
import { text } from './text/text.ts';
import { A_MOVE, THE_LEVELS, THE_RULE } from './view/diagrams.ts';

export function Help(): VNode {
  const words = useText(text).help;
  return (
    <>
      <Topic title={words.move} picture={<Illustration sprite={A_MOVE} />}>
        <p>{words.moveText}</p>
      </Topic>
      <Topic title={words.rule} picture={<Illustration sprite={THE_RULE} />}>
        <p>{words.ruleText}</p>
      </Topic>
      <Topic title={words.levels} picture={<Illustration sprite={THE_LEVELS} />}>
        <p>{words.levelsText}</p>
      </Topic>
      <Topic title={words.stuck}>
        <p>{words.stuckText}</p>
      </Topic>
      <Topic title={words.controls}>
        <KeyList rows={words.controlList} />
      </Topic>
    </>
  );
}
