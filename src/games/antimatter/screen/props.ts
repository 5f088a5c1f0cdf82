import type { ScreenProps } from '../../../ui/disk.ts';
import type { Options } from '../options.ts';
import type { AntiMatter } from '../shapes.ts';

export type Props = ScreenProps<AntiMatter, Options>;

export type PanelProps = Pick<Props, 'status' | 'play'>;
