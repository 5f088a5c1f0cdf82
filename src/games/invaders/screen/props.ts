import type { ScreenProps } from '../../../ui/disk.ts';
import type { Options } from '../options.ts';
import type { Invaders } from '../shapes.ts';

export type Props = ScreenProps<Invaders, Options>;
