import type { VNode } from 'preact';
import { Icon } from '../../../ui/icon.tsx';

interface IconButtonProps {
  label: string;
  icon: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ label, icon, disabled, onClick }: IconButtonProps): VNode {
  return (
    <button type="button" class="round" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}
