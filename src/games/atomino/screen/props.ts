import type { ScreenProps } from '../../../ui/disk.ts';
import type { Options } from '../options.ts';
import type { Atomino } from '../shapes.ts';

export type Props = ScreenProps<Atomino, Options>;
