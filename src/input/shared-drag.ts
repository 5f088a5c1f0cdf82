/** A resting thumb trembles by less than this. */
const DECISIVE_PX = 6;
/** A finger that has made no decisive move for this long is at rest. */
const AT_REST_MS = 120;

/** One drag along one axis, for any number of fingers. It follows the one that is moving, and never two at once. */
export class SharedDrag {
  /** Each finger's travel since the last decisive move. */
  private readonly travel = new Map<number, number>();
  private leader: number | null = null;
  private ledAt = -Infinity;

  /** Returns how far the drag goes. */
  move(finger: number, by: number, time: number): number {
    this.leader ??= finger;
    const leads = this.leader === finger;
    const travel = (this.travel.get(finger) ?? 0) + by;
    this.travel.set(finger, travel);
    if (Math.abs(travel) < DECISIVE_PX) return leads ? by : 0;
    const leaderTravel = Math.abs(this.travel.get(this.leader) ?? 0);
    const leaderRests = time - this.ledAt > AT_REST_MS && leaderTravel < DECISIVE_PX / 2;
    this.travel.clear();
    if (!leads && !leaderRests) return 0;
    this.leader = finger;
    this.ledAt = time;
    return leads ? by : travel;
  }

  end(finger: number): void {
    this.travel.delete(finger);
    if (this.leader === finger) this.leader = null;
  }
}
