import { contains } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { Observable } from '../../../lib/observable.ts';
import { isSamePlace } from '../level/blocks.ts';
import type { Level, Place } from '../level/format.ts';
import { type Area, boundsOf, clearCornerNear, landed, liftedArea, posedArea, stampedArea } from './edits/area.ts';
import { boxBetween, roomAt, wholeOf } from './edits/places.ts';
import { mirroredPose, turnedPose } from './edits/pose.ts';
import type { EditorSession } from './session.ts';
import { endOf, type Stroke } from './tools.ts';

export const AREA_ACTIONS = ['copy', 'turn', 'mirror', 'remove', 'release'] as const;
export type AreaAction = (typeof AREA_ACTIONS)[number];

/** The area that the Area tool holds. Each thing done to it is one step of Undo. */
export class Selection extends Observable<Area | null> {
  private readonly session: EditorSession;
  /** The area that each level was left with, so that it follows Undo and Redo. */
  private areas = new WeakMap<Level, Area>();

  constructor(session: EditorSession) {
    super(null);
    this.session = session;
    session.draft.level.watch(() => this.set(this.areas.get(session.level) ?? null));
  }

  /** Where a stroke that began inside the area has taken it so far. Undefined for any other stroke. */
  draggedBy(stroke: Stroke): Area | undefined {
    const area = this.value;
    const from = at(stroke, 0);
    if (!area || !contains(boundsOf(area), from)) return undefined;
    const { x, y } = area.pose.corner;
    const to = endOf(stroke);
    return posedArea(area, { ...area.pose, corner: { x: x + to.x - from.x, y: y + to.y - from.y } });
  }

  /** A stroke from inside the area moves it, and any other selects: a drag its box, and a tap the room there. */
  finish(stroke: Stroke): void {
    const { level, rock } = this.session;
    const dragged = this.draggedBy(stroke);
    if (dragged && this.value) {
      if (!isSamePlace(dragged.pose.corner, this.value.pose.corner)) this.land(dragged);
      return;
    }
    const box = stroke.length === 1 ? roomAt(level, endOf(stroke)) : boxBetween(at(stroke, 0), endOf(stroke));
    this.release();
    if (box) this.hold(liftedArea(level, box, rock));
  }

  /** Lays any small level on this one, on solid ground near a place if there is some, and holds it as the area. */
  stamp(source: Level, near: Place, box = wholeOf(source)): void {
    const { level } = this.session;
    const corner = clearCornerNear(level, { ...box, x: near.x, y: near.y }) ?? { x: near.x + 1, y: near.y + 1 };
    const area = stampedArea(level, corner, source, box);
    this.land(posedArea(area, area.pose));
  }

  copy(): void {
    if (this.value) this.stamp(this.session.level, this.value.pose.corner, boundsOf(this.value));
  }

  turn(): void {
    if (this.value) this.land(posedArea(this.value, turnedPose(this.value.box, this.value.pose)));
  }

  mirror(): void {
    if (this.value) this.land(posedArea(this.value, mirroredPose(this.value.pose)));
  }

  /** What it was lying on comes back, as a new step that holds no area. */
  remove(): void {
    if (this.value) this.session.edit({ ...this.value.ground });
  }

  release(): void {
    this.areas = new WeakMap();
    this.set(null);
  }

  private land(area: Area | undefined): void {
    const { session } = this;
    const before = session.level;
    if (!area) {
      session.remark.set({ kind: 'too-large' });
      return;
    }
    session.edit(landed(area));
    if (session.level !== before) this.hold(area);
  }

  private hold(area: Area): void {
    this.areas.set(this.session.level, area);
    this.set(area);
  }
}
