import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { Illustration, KeyList, Topic } from '../../../ui/teaching/help.tsx';
import { helpText } from '../text/index.ts';
import { DIAGRAMS } from '../view/diagrams.ts';

export function Help(): VNode {
  const text = useText(helpText);
  return (
    <>
      {Object.entries(text.topics).map(([name, { title, lines }]) => {
        const sprite = DIAGRAMS[name];
        return (
          <Topic key={name} title={title} picture={sprite && <Illustration sprite={sprite} />}>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Topic>
        );
      })}
      <Topic title={text.figuresTitle}>
        <KeyList rows={text.figures} />
      </Topic>
      <Topic title={text.controlsTitle}>
        <KeyList rows={text.controls} />
      </Topic>
    </>
  );
}
