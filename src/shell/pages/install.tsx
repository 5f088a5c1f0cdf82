import type { VNode } from 'preact';
import { useText } from '../../ui/hooks/text.ts';
import { pageText } from '../text/index.ts';

/** The steps by hand, for a browser that offers no prompt of its own. */
export function Install(): VNode {
  const { installing } = useText(pageText);
  // An iPad calls itself a Mac; only Safari on a touch screen has this property.
  const onApple = 'standalone' in navigator || /iPhone|iPad/.test(navigator.userAgent);
  const ways = onApple ? [installing.apple] : [installing.other, installing.apple];
  return (
    <>
      <p>{isSecureContext ? installing.why : installing.insecure}</p>
      {ways.map(({ title, steps }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ol>
            {steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
