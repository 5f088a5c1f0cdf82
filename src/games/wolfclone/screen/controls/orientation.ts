import { useLayoutEffect, useState } from 'preact/hooks';
import { withListeners } from '../../../../input/listen.ts';

/** The options that hold the layout of the controls. */
export type LayoutName = 'uprightLayout' | 'sidewaysLayout';

/** Which of them fits the way that the screen is held. */
export function useLayoutName(): LayoutName {
  const [sideways] = useState(() => matchMedia('(orientation: landscape)'));
  const [, redraw] = useState({});
  useLayoutEffect(
    () => withListeners((options) => sideways.addEventListener('change', () => redraw({}), options)),
    [sideways],
  );
  return sideways.matches ? 'sidewaysLayout' : 'uprightLayout';
}
