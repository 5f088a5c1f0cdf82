// Nothing may flash more than three times a second. A view that could, asks here first.
export const SECONDS_PER_FLASH = 1 / 3;
/** Sums of frame times are not exact. */
const SLACK_SECONDS = 1e-6;

/** Lets something happen at once, and then not again until its time has passed. */
class Limiter {
  private readonly seconds: number;
  private last = -Infinity;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  allows(now: number): boolean {
    // A game's clock may start again, with a new level.
    if (Math.abs(now - this.last) < this.seconds - SLACK_SECONDS) return false;
    this.last = now;
    return true;
  }
}

/** For flashes that come and go by themselves, such as blasts. One that comes too soon is left out. */
export class FlashLimiter extends Limiter {
  constructor() {
    super(SECONDS_PER_FLASH);
  }
}

/** For a thing that changes its picture. Two changes make a flash, so each picture stays for half the time of one. */
export class SteadyPicture<Picture> {
  private readonly changes = new Limiter(SECONDS_PER_FLASH / 2);
  private shown: Picture | undefined;

  /** Returns the picture to draw. `now` is in seconds. */
  show(wanted: Picture, now: number): Picture {
    if (wanted !== this.shown && this.changes.allows(now)) this.shown = wanted;
    return this.shown ?? wanted;
  }
}
