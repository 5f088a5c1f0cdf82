import type { ScreenProps } from '../../../ui/disk.ts';
import type { Options } from '../options.ts';
import type { Status } from '../rules/status.ts';
import type { WolfClone } from '../shapes.ts';

export type Props = ScreenProps<WolfClone, Options>;

export interface HudProps {
  status: Status;
  kids: boolean;
}
