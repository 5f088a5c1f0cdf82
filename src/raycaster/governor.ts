/** Each rung has about a quarter more pixels than the one below. A rung is a share of the display's width and height. */
const RUNGS = 16;
const SIDE_STEP = 0.89;

/** Half of a frame at 60 a second. */
const BUDGET_MILLISECONDS = 1000 / 60 / 2;
/** A rise must be expected to leave this much of the budget unused, so that it is not taken back at once. */
const HEADROOM = 0.15;

/** Frames are judged in batches, by the middle one, so that a single slow frame changes nothing. */
const BATCH_FRAMES = 15;
const BATCHES_BEFORE_RISE = 4;
const MOST_BATCHES_BEFORE_RISE = 256;
/** A rise that has lasted this long was right. */
const BATCHES_ON_TRIAL = 120;

/** Picks the highest resolution that draws in half a frame. It reads no clock: it is told what each frame took. */
interface Governor {
  /** How many rungs below the full resolution it stands. */
  drop: number;
  batch: Float64Array;
  framesInBatch: number;
  /** Batches in a row that would have fitted the budget one rung up. */
  easyBatches: number;
  /** The easy batches that a rise needs. It grows when a rise is taken back, which is what ends hunting. */
  patience: number;
  /** Batches left until the last rise counts as right. */
  trial: number;
}

export function createGovernor(): Governor {
  return {
    drop: 0,
    batch: new Float64Array(BATCH_FRAMES),
    framesInBatch: 0,
    easyBatches: 0,
    patience: BATCHES_BEFORE_RISE,
    trial: 0,
  };
}

/** The share of the full width and height to draw at. */
export function resolutionShare(governor: Governor): number {
  return SIDE_STEP ** governor.drop;
}

/** Tells the governor how long a frame took to draw and show, at its present share. */
export function recordFrame(governor: Governor, milliseconds: number): void {
  governor.batch[governor.framesInBatch++] = milliseconds;
  if (governor.framesInBatch < BATCH_FRAMES) return;
  governor.framesInBatch = 0;
  const typical = governor.batch.sort()[BATCH_FRAMES >> 1] ?? 0;
  if (typical > BUDGET_MILLISECONDS) fall(governor, typical);
  else considerRise(governor, typical);
}

/** Falls at once as far as it takes, since a slow game is worse than a coarse one. */
function fall(governor: Governor, typical: number): void {
  const rungs = Math.ceil(Math.log(BUDGET_MILLISECONDS / typical) / Math.log(SIDE_STEP ** 2));
  governor.drop = Math.min(governor.drop + rungs, RUNGS - 1);
  governor.easyBatches = 0;
  if (governor.trial > 0) governor.patience = Math.min(governor.patience * 4, MOST_BATCHES_BEFORE_RISE);
  governor.trial = 0;
}

function considerRise(governor: Governor, typical: number): void {
  if (governor.trial > 0 && --governor.trial === 0) governor.patience = BATCHES_BEFORE_RISE;
  const expected = typical / SIDE_STEP ** 2;
  const isEasy = governor.drop > 0 && expected < BUDGET_MILLISECONDS * (1 - HEADROOM);
  governor.easyBatches = isEasy ? governor.easyBatches + 1 : 0;
  if (governor.easyBatches < governor.patience) return;
  governor.drop--;
  governor.easyBatches = 0;
  governor.trial = BATCHES_ON_TRIAL;
}
