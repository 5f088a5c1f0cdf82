import type { VNode } from 'preact';
import type { Disk } from '../../ui/disk.ts';
import { Topic } from '../../ui/help.tsx';
import { useText } from '../../ui/text.ts';
import { KeysTopic } from '../keys/key-list.tsx';
import { pageText } from './text.ts';

export function GameHelp({ disk }: { disk: Disk }): VNode {
  const text = useText(pageText);
  const { credit } = useText(disk.text);
  return (
    <>
      <disk.Help />
      <KeysTopic keymap={disk.keymap} />
      <Topic title={text.aboutGame}>
        <p>{credit}</p>
      </Topic>
    </>
  );
}
