import { existsSync, readFileSync } from 'node:fs';

const COUNTERS = '/proc/stat';
/** In the line `cpu user nice system idle iowait irq softirq steal`, in hundredths of a second. */
const STEAL_COLUMN = 8;

/** How long a virtual machine's cores have waited for its host since it started. Only Linux tells. */
export function stolenSeconds(): number | null {
  if (!existsSync(COUNTERS)) return null;
  return Number(readFileSync(COUNTERS, 'utf8').split(/\s+/)[STEAL_COLUMN]) / 100;
}
