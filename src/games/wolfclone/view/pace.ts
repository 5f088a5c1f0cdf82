const FRAME_SECONDS = 1 / 60;
/** A display's frames never come exactly on time. */
const SLACK_SECONDS = 0.004;

/** Holds drawing to 60 frames a second on a faster display, to spare the battery. */
export class Pace {
  private credit = 0;

  isDue(elapsed: number): boolean {
    this.credit += elapsed;
    if (this.credit < FRAME_SECONDS - SLACK_SECONDS) return false;
    this.credit = Math.min(this.credit - FRAME_SECONDS, FRAME_SECONDS);
    return true;
  }
}
