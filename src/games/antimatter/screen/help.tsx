import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { Illustration, KeyList, Topic } from '../../../ui/teaching/help.tsx';
import { TECHNIQUES } from '../rules/techniques.ts';
import { antimatterText, helpText } from '../text/index.ts';
import { diagramOf, MARKS_DIAGRAM, RAYS_DIAGRAM, VERDICT_DIAGRAM } from '../view/diagrams.ts';

const WORKED = TECHNIQUES.map((technique) => ({ technique, diagram: diagramOf(technique) }));

export function Help(): VNode {
  const text = useText(helpText);
  const { techniques, trial } = useText(antimatterText);
  return (
    <>
      <Topic title={text.rays} picture={<Illustration sprite={RAYS_DIAGRAM} />}>
        <p>{text.raysText}</p>
        <KeyList rows={text.markers} />
      </Topic>
      <Topic title={text.marks} picture={<Illustration sprite={MARKS_DIAGRAM} />}>
        <p>{text.marksText}</p>
      </Topic>
      <Topic title={trial.name}>
        <p>{text.trialText}</p>
        <p>{text.bookmarkText}</p>
      </Topic>
      <Topic title={text.score} picture={<Illustration sprite={VERDICT_DIAGRAM} />}>
        <p>{text.scoreText}</p>
      </Topic>
      <Topic title={text.hints}>
        <p>{text.hintText}</p>
      </Topic>
      {WORKED.map(({ technique, diagram }) => (
        <Topic key={technique} title={techniques[technique]} picture={<Illustration sprite={diagram} />}>
          <p>{text.worked[technique]}</p>
        </Topic>
      ))}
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
