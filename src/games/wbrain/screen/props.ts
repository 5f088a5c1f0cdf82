import type { ScreenProps } from '../../../ui/disk.ts';
import type { Options } from '../options.ts';
import type { WBrain } from '../shapes.ts';

export type Props = ScreenProps<WBrain, Options>;
