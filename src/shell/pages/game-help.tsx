import type { VNode } from 'preact';
import type { Disk } from '../../contract/disk.ts';
import { useText } from '../../ui/hooks/text.ts';
import { Topic } from '../../ui/teaching/help.tsx';
import { KeysTopic } from '../keys/key-list.tsx';
import { pageText } from '../text/index.ts';

export function GameHelp({ disk }: { disk: Disk }): VNode {
  const text = useText(pageText);
  const { credit } = useText(disk.text);
  return (
    <>
      <disk.screens.Help />
      <KeysTopic keymap={disk.keymap} />
      <Topic title={text.aboutGame}>
        <p>{credit}</p>
      </Topic>
    </>
  );
}
