import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { Illustration, KeyList, Topic } from '../../../ui/teaching/help.tsx';
import { helpText } from '../text/index.ts';
import { MARKS_DIAGRAM, RAYS_DIAGRAM, VERDICT_DIAGRAM } from '../view/diagrams.ts';

export function Help(): VNode {
  const text = useText(helpText);
  return (
    <>
      <Topic title={text.rays} picture={<Illustration sprite={RAYS_DIAGRAM} />}>
        <p>{text.raysText}</p>
        <KeyList rows={text.markers} />
      </Topic>
      <Topic title={text.marks} picture={<Illustration sprite={MARKS_DIAGRAM} />}>
        <p>{text.marksText}</p>
      </Topic>
      <Topic title={text.score} picture={<Illustration sprite={VERDICT_DIAGRAM} />}>
        <p>{text.scoreText}</p>
        <p>{text.hintText}</p>
      </Topic>
      <Topic title={text.tips}>
        <ul>
          {text.tipList.map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      </Topic>
      <Topic title={text.controls}>
        <KeyList rows={text.controlList} />
      </Topic>
    </>
  );
}
