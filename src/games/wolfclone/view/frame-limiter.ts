/** A sixtieth of a second, and a little for displays that run just under 120 or 240 Hz. */
const LONGEST_GAP_SECONDS = 1.02 / 60;
/** How much one frame moves the average interval. Browsers round their clocks, so one alone says little. */
const WEIGHT = 0.1;

/**
 * Spares the battery on a fast display by drawing every second or third frame, as long as that leaves 60 a second.
 * Thinning by any other ratio would make some gaps longer than the rest, which shows as a stutter.
 */
export class FrameLimiter {
  private interval = LONGEST_GAP_SECONDS;
  private skipped = 0;

  isDue(elapsed: number): boolean {
    if (elapsed > 0) this.interval += (elapsed - this.interval) * WEIGHT;
    const gapIfSkipped = (this.skipped + 2) * this.interval;
    const hasSlowed = elapsed > LONGEST_GAP_SECONDS * 0.75;
    const isDue = elapsed === 0 || hasSlowed || gapIfSkipped > LONGEST_GAP_SECONDS;
    this.skipped = isDue ? 0 : this.skipped + 1;
    return isDue;
  }
}
