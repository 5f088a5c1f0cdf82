// Every part of the touch layer on one page. It writes what it hears to `window.heard`.
import { render } from 'preact';
import { useRef } from 'preact/hooks';
import { HoldButton, PressButton } from '../../../src/ui/controls/buttons.tsx';
import { Stick } from '../../../src/ui/controls/stick.tsx';
import { useControls, useFingers, useGestures } from '../../../src/ui/hooks/input.ts';

const KEYS = { Space: 'fire', KeyA: 'left' };
const PAD = { south: 'fire', leftStickLeft: 'left' };
const heard = [];
Object.assign(window, { heard });

function Pad() {
  const gestures = useRef(null);
  const drag = useRef(null);
  const controls = useControls({
    enabled: true,
    keys: KEYS,
    pad: PAD,
    onChange: (action, now) => heard.push(`${action} ${now.strength(action).toFixed(1)}`),
  });
  useGestures(gestures, {
    tap: () => heard.push('tap'),
    longPress: () => heard.push('long press'),
    swipe: (direction) => heard.push(`swipe ${direction}`),
    pinch: ({ scale }) => heard.push(`pinch ${scale}`),
  });
  useGestures(drag, { tap: () => heard.push('plain tap') });
  useFingers(drag, (start) => ({
    end: ({ x, y }, lifted) => heard.push(`${lifted ? 'dragged' : 'dropped'} ${x - start.x} ${y - start.y}`),
  }));
  return (
    <>
      <div ref={gestures} class="zone" />
      <div ref={drag} class="zone" />
      <Stick controls={controls} actions={{ left: 'left', right: 'right', up: 'up', down: 'down' }} class="zone" />
      <HoldButton controls={controls} action="fire" label="Fire" />
      <PressButton label="Use" onPress={() => heard.push('use')} />
      <button type="button" onClick={() => heard.push('click')}>
        Plain
      </button>
    </>
  );
}

render(<Pad />, document.body);
