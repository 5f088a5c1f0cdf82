import type { VNode } from 'preact';
import type { Keymap } from '../../input/keys.ts';
import { useKeycaps } from '../../ui/controls/keycaps.ts';
import { useKeyTable } from '../../ui/hooks/keymap.ts';
import { useText } from '../../ui/hooks/text.ts';
import helpStyles from '../../ui/teaching/help.module.css';
import { Topic } from '../../ui/teaching/help.tsx';
import { keysText } from '../text/index.ts';
import styles from './keys.module.css';

export interface KeyRow {
  action: string;
  name: string;
  caps: string[];
}

export function useKeyRows(keymap: Keymap): KeyRow[] {
  const names: Record<string, string> = { ...keymap.names(), ...useText(keysText).frame };
  const capsOf = useKeycaps();
  return Object.entries(useKeyTable(keymap)).map(([action, keys]) => ({
    action,
    name: names[action] ?? action,
    caps: capsOf(keys),
  }));
}

export function Caps({ caps }: { caps: string[] }): VNode {
  const text = useText(keysText);
  return (
    <span class={styles.keycaps}>
      {caps.length === 0 && text.none}
      {caps.map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}

export function KeysTopic({ keymap }: { keymap: Keymap }): VNode {
  const text = useText(keysText);
  return (
    <Topic title={text.title}>
      <dl class={helpStyles.keyList}>
        {useKeyRows(keymap).map(({ action, name, caps }) => (
          <div key={action}>
            <dt>
              <Caps caps={caps} />
            </dt>
            <dd>{name}</dd>
          </div>
        ))}
      </dl>
      <p>{text.whereToChange}</p>
    </Topic>
  );
}
