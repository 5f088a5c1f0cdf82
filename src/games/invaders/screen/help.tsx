import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { Illustration, KeyList, Topic } from '../../../ui/teaching/help.tsx';
import { helpText, invadersText } from '../text/index.ts';
import { DANGERS_DIAGRAM, POINTS_DIAGRAM, STEERING_DIAGRAM, WEEK_DIAGRAM } from '../view/diagrams.ts';

export function Help(): VNode {
  const text = useText(helpText);
  const { schemeHints, schemes } = useText(invadersText);
  return (
    <>
      <Topic title={text.week} picture={<Illustration sprite={WEEK_DIAGRAM} />}>
        <p>{text.weekText}</p>
        <p>{text.chainText}</p>
        <p>{text.giftText}</p>
      </Topic>
      <Topic title={text.aim} picture={<Illustration sprite={POINTS_DIAGRAM} />}>
        <p>{text.aimText}</p>
        <p>{text.bonusText}</p>
      </Topic>
      <Topic title={text.steering} picture={<Illustration sprite={STEERING_DIAGRAM} />}>
        <p>{text.steeringText}</p>
        <KeyList
          rows={[
            [schemes.drag, schemeHints.drag],
            [schemes.stick, schemeHints.stick],
            [schemes.buttons, schemeHints.buttons],
            ...text.keys,
          ]}
        />
      </Topic>
      <Topic title={text.dangers} picture={<Illustration sprite={DANGERS_DIAGRAM} />}>
        <p>{text.smartText}</p>
        <p>{text.armourText}</p>
      </Topic>
    </>
  );
}
