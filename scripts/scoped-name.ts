import { basename } from 'node:path';

/**
 * What a class of a CSS module is called in the page: `frame_ribbon`, or in a game `atomino-title_menu`.
 * It has no hash, so browser tests can select by it. A test holds that no two sheets get the same prefix.
 */
export function scopedName(local: string, file: string): string {
  const game = file.replaceAll('\\', '/').match(/.*\bsrc\/games\/([^/]+)\//)?.[1];
  const [sheet] = basename(file).split('.');
  return game ? `${game}-${sheet}_${local}` : `${sheet}_${local}`;
}
