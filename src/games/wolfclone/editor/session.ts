import { Observable } from '../../../lib/observable.ts';
import type { Viewport } from '../../../ui/board/zoom.ts';
import { blockAt, isAt, isSwitch } from '../level/blocks.ts';
import type { Fault } from '../level/faults.ts';
import { type Block, type Level, LIMITS, type Place } from '../level/format.ts';
import { bytesOf } from '../level/write.ts';
import type { Draft } from './draft.ts';
import { landed } from './edits/area.ts';
import { blockNear, isFloor, isPlainWall } from './edits/blocks.ts';
import { withoutUnusedSymbols } from './edits/legend.ts';
import { clampedInside, pathBetween } from './edits/places.ts';
import { type Limit, limitPassed } from './edits/size.ts';
import { withFittingVersion } from './edits/version.ts';
import { ALL_LAMPS, floorOf, type Item, styleOf, wallOf } from './palette.ts';
import { Selection } from './selection.ts';
import { afterStroke, endOf, isPaint, type Stroke, sourceOf, stepOf, type Tool, type ToolState } from './tools.ts';

const MOST_PICKS = 8;
/** The share of a level's limit in bytes from which each edit says how much is used. */
const NEARLY_FULL = 0.9;

/** Something to tell the author, until they next act. */
type Remark =
  | { kind: 'needs-floor' | 'needs-light' | 'too-large' | 'full' }
  | { kind: 'nearly-full'; share: number }
  | { kind: 'limit'; limit: Limit }
  | { kind: 'fault'; fault: Fault };

/** A stroke under way, and the level that lifting the finger now would leave. */
interface Preview {
  stroke: Stroke;
  level: Level;
}

/** All that lies round an open level: the tool in hand, the stroke under way, the part in view. It has no DOM. */
export class EditorSession {
  readonly id: string;
  readonly draft: Draft;
  readonly toolState: Observable<ToolState>;
  readonly selection: Selection;
  /** What has lately been chosen, the latest first. */
  readonly picks = new Observable<Item[]>([]);
  readonly preview = new Observable<Preview | null>(null);
  readonly cursor = new Observable<Place | null>(null);
  readonly remark = new Observable<Remark | null>(null);
  readonly faults = new Observable<Fault[]>([]);
  /** Null until the level is first shown. */
  readonly viewport = new Observable<Viewport | null>(null);

  constructor(id: string, draft: Draft) {
    const floor = blockNear(draft.level.value, { x: 0, y: 0 }, isFloor);
    const style = (floor && styleOf(floor.picture)) ?? 'store';
    this.id = id;
    this.draft = draft;
    this.toolState = new Observable<ToolState>({
      tool: 'room',
      style,
      item: { kind: 'door', picture: 'door' },
      filling: floorOf(style),
      source: null,
      becomes: null,
      step: 0,
    });
    this.selection = new Selection(this);
  }

  get level(): Level {
    return this.draft.level.value;
  }

  /** What solid ground is made of. */
  get rock(): Block {
    return blockNear(this.level, { x: 0, y: 0 }, isPlainWall) ?? wallOf(this.toolState.value.style);
  }

  /** Taking up the wire again lets go of what it was joined to. */
  takeTool(tool: Tool): void {
    const isAgain = tool === this.toolState.value.tool;
    this.setTool(isAgain ? { source: null } : { tool });
  }

  setTool(change: Partial<ToolState>): void {
    if (change.tool && change.tool !== 'area') this.selection.release();
    this.dropStroke();
    this.remark.set(null);
    this.toolState.set({ ...this.toolState.value, ...change });
  }

  /** Loads the tool in hand with an item if it can take it, and else the brush. */
  choose(item: Item): void {
    const { tool } = this.toolState.value;
    if (tool === 'fill' && isPaint(item)) this.setTool({ filling: item });
    else if (tool === 'wire' && isPaint(item)) this.setTool({ becomes: item });
    else this.setTool({ tool: 'brush', item });
  }

  /** Chooses an item, and keeps it at hand. */
  pick(item: Item): void {
    this.picks.set([item, ...this.picks.value].slice(0, MOST_PICKS));
    this.choose(item);
  }

  edit(level: Level, run?: string): void {
    if (level === this.level) return;
    const tidy = withFittingVersion(withoutUnusedSymbols(level));
    const limit = limitPassed(tidy);
    const share = bytesOf(tidy) / LIMITS.bytes;
    if (limit) {
      this.remark.set({ kind: 'limit', limit });
    } else if (share > 1 && bytesOf(tidy) > bytesOf(this.level)) {
      // Only growth is refused, so that a level which is too large already can be trimmed.
      this.remark.set({ kind: 'full' });
    } else {
      this.remark.set(share >= NEARLY_FULL ? { kind: 'nearly-full', share } : null);
      this.draft.edit(tidy, run);
    }
  }

  step(way: 'undo' | 'redo'): void {
    this.dropStroke();
    this.remark.set(null);
    this.draft[way]();
  }

  /** Begins a stroke, or carries it on. */
  strokeTo(wanted: Place): void {
    const place = clampedInside(this.level, wanted);
    const before = this.preview.value?.stroke;
    if (before && isAt(place)(endOf(before))) return;
    const stroke = before ? [...before, ...pathBetween(endOf(before), place)] : [place];
    this.cursor.set(place);
    this.preview.set({ stroke, level: this.previewOf(stroke) });
  }

  private previewOf(stroke: Stroke): Level {
    const toolState = this.toolState.value;
    const dragged = this.selection.draggedBy(stroke);
    if (dragged) return landed(dragged);
    // A fill that followed the finger would make the whole map flash.
    return toolState.tool === 'fill' ? this.level : afterStroke(this.level, toolState, stroke);
  }

  finishStroke(): void {
    const stroke = this.preview.value?.stroke;
    if (!stroke) return;
    const { level } = this;
    const toolState = this.toolState.value;
    const { tool, item } = toolState;
    const source = sourceOf(level, stroke, toolState);
    this.setTool(tool === 'wire' ? { source, step: stepOf(source, toolState) } : {});
    if (tool === 'area') this.selection.finish(stroke);
    else this.edit(afterStroke(level, toolState, stroke));
    if (tool === 'brush') this.followUp(item, endOf(stroke), level);
  }

  /** Leads on from what the brush has just put down, or says why it will not do. */
  private followUp(item: Item, place: Place, before: Level): void {
    if (item.kind !== 'thing') {
      // A new switch does nothing until it is wired, so that comes next.
      if (isSwitch(item) && this.level !== before) this.setTool({ tool: 'wire', source: place, step: 0 });
    } else if (!isFloor(blockAt(before, place.x, place.y))) {
      this.remark.set({ kind: 'needs-floor' });
    } else if (ALL_LAMPS.includes(item.thing) && !before.ambient) {
      this.remark.set({ kind: 'needs-light' });
    }
  }

  dropStroke(): void {
    this.preview.set(null);
  }

  pointAt(fault: Fault): void {
    this.remark.set({ kind: 'fault', fault });
    this.cursor.set(fault.place ?? null);
  }
}
