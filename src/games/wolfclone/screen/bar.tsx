import type { VNode } from 'preact';

export function Bar({ share }: { share: number }): VNode {
  return <i class="wolf-bar" style={{ '--share': share }} />;
}
