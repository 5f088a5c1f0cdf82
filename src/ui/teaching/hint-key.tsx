import type { VNode } from 'preact';
import { Key } from '../controls/buttons.tsx';
import { BULB } from '../controls/icon.tsx';
import { useText } from '../hooks/text.ts';
import { uiText } from '../text/index.ts';

interface HintKeyProps {
  /** How much of a hint is on show. Its first tap says where to look, the second why, and the third what to do. */
  shown: 'where' | 'why' | 'move' | null;
  onPress(): void;
  disabled?: boolean;
  class?: string;
}

/** The one key for all three taps of a puzzle's hint. It is named for what the next tap gives. */
export function HintKey({ shown, ...key }: HintKeyProps): VNode {
  const { hintSteps } = useText(uiText);
  return <Key icon={BULB} name={hintSteps[shown === null || shown === 'move' ? 'ask' : shown]} {...key} />;
}
