import type { DrawFrame, View } from '../../../contract/game.ts';
import { type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import { at } from '../../../lib/numbers.ts';
import type { Entrance } from '../rules/chamber.ts';
import type { Cue } from '../rules/cues.ts';
import { withMark } from '../rules/marks.ts';
import type { State } from '../rules/state.ts';
import { type Status, statusOf } from '../rules/status.ts';
import type { AntiMatter, Look } from '../types.ts';
import { drawPath, drawShot, TRACE_SECONDS } from './beams.ts';
import { drawAtoms, drawNotes } from './floor.ts';
import { drawHall, housingOf, paintHall } from './housing.ts';
import { drawMarkers, drawShutters } from './markers.ts';
import { HAZES } from './palette.ts';
import { progress, pulse, type RecentCue, type Scene } from './scene.ts';
import { drawAim, drawAimedLines, paintPointed } from './sights.ts';
import { paintPaths, paintSigns } from './sketching.ts';
import { spotsAcross } from './spots.ts';

/** By this age every animation of a cue has ended. */
const LIFETIMES: Partial<Record<Cue['kind'], number>> = {
  fired: 0.7,
  recalled: 1.2,
  studied: 0.5,
  marked: 0.2,
  revealed: 1.7,
};
/** The laser and a hint pulse this long and then rest, so that thinking costs no battery. */
const PULSE_SECONDS = 4;
/** During a pinch the old sprites are stretched. They are painted anew once it has stood still this long. */
const ZOOM_REST_SECONDS = 0.1;

/** Shows a stroke as it will be once the finger lifts. */
function withStroke(now: Status, { stroke }: Look): Status {
  return { ...now, marks: withMark(now.marks, stroke.squares, stroke.mark) };
}

export class AntiMatterView implements View<AntiMatter> {
  private recentCues: RecentCue[] = [];
  private studied: { entrance: Entrance; age: number } | undefined;
  private pulseAge = 0;
  private sketched = { key: '', age: Infinity };
  private zoom = { scale: 0, age: 0 };
  private lastLook: Look | undefined;
  private hall: { picture: OffscreenCanvas; layout: string } | undefined;
  private housing: Sprite | undefined;
  private sprites: SpriteCache | undefined;

  react(cue: Cue): void {
    this.recentCues.push({ cue, age: 0 });
    if (cue.kind === 'studied') this.studied = { entrance: cue.ray.entrance, age: 0 };
    if (cue.kind === 'revealed' || cue.kind === 'resized') this.studied = undefined;
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const { context, pixelRatio, calm } = frame;
    const { grid, clip } = look;
    this.advance(look, frame);
    // The look follows a change of size a moment later.
    if (grid.columns !== spotsAcross(state.layout.size)) return false;
    const hall = this.hallFor(frame, look);

    const scale = grid.cell * pixelRatio;
    const snapped = (value: number): number => Math.round(value * pixelRatio) / pixelRatio;
    const sprites = this.spritesFor(scale, frame);
    context.save();
    context.beginPath();
    context.rect(snapped(clip.x), snapped(clip.y), snapped(clip.width), snapped(clip.height));
    context.clip();
    drawHall(context, hall);
    context.translate(snapped(grid.x + 1.5 * grid.cell), snapped(grid.y + 1.5 * grid.cell));
    context.scale(grid.cell, grid.cell);
    const { recentCues, pulseAge } = this;
    this.drawBoard({ context, sprites, status: withStroke(statusOf(state), look), look, recentCues, pulseAge, calm });
    context.restore();

    const pulses = !calm && this.pulseAge < PULSE_SECONDS && (look.aim?.kind === 'entrance' || look.pointed.length > 0);
    return pulses || this.sketched.age < TRACE_SECONDS || this.recentCues.length > 0 || sprites.scale !== scale;
  }

  private advance(look: Look, { elapsed, calm }: DrawFrame): void {
    for (const recent of this.recentCues) recent.age += elapsed;
    this.recentCues = this.recentCues.filter(({ cue, age }) => age < (LIFETIMES[cue.kind] ?? 0));
    if (this.studied) this.studied.age += elapsed;
    this.pulseAge = calm || look !== this.lastLook ? 0 : Math.min(this.pulseAge + elapsed, PULSE_SECONDS);
    this.lastLook = look;
    const key = JSON.stringify(look.sketch ?? null);
    const age = key === this.sketched.key ? this.sketched.age + elapsed : 0;
    this.sketched = { key, age: calm || !look.sketch ? Infinity : age };
  }

  private drawBoard(scene: Scene): void {
    const { context, look } = scene;
    const { size, visible } = scene.status;
    const sketchShare = progress(this.sketched.age, TRACE_SECONDS);
    const middle = (size - 1) / 2;
    if (this.housing?.width !== spotsAcross(size)) this.housing = housingOf(size);
    scene.sprites.draw(context, this.housing, middle, middle);
    drawShutters(scene);
    drawNotes(scene);
    drawAimedLines(scene);
    this.drawStudy(scene);
    if (look.sketch) paintPaths(context, size, look.sketch, sketchShare);
    drawAtoms(scene);
    for (const { cue, age } of visible ? [] : scene.recentCues) {
      if (cue.kind === 'fired') drawShot(scene, cue.ray, age);
    }
    drawMarkers(scene);
    paintPointed(context, size, look.pointed, pulse(scene));
    if (look.sketch) paintSigns(context, size, look.sketch, sketchShare);
    drawAim(scene);
  }

  /** Once the atoms are in sight, the path follows the aim along the edge, and stays where the finger lifts. */
  private drawStudy(scene: Scene): void {
    const { visible } = scene.status;
    const { aim } = scene.look;
    if (!visible) return;
    const entrance = aim?.kind === 'entrance' ? aim.entrance : this.studied?.entrance;
    if (entrance === undefined) return;
    drawPath(scene, visible, entrance, entrance === this.studied?.entrance ? this.studied.age : Infinity);
  }

  /** The canvas keeps its pixels, so what lies outside the board's room is painted only when the layout changes. */
  private hallFor(frame: DrawFrame, { clip, chapter = 0 }: Look): OffscreenCanvas {
    const layout = JSON.stringify([frame.width, frame.height, frame.pixelRatio, clip, chapter]);
    if (this.hall?.layout !== layout) {
      this.hall = { picture: paintHall(frame, at(HAZES, chapter)), layout };
      drawHall(frame.context, this.hall.picture);
    }
    return this.hall.picture;
  }

  private spritesFor(scale: number, { elapsed }: DrawFrame): SpriteCache {
    this.zoom = { scale, age: scale === this.zoom.scale ? this.zoom.age + elapsed : 0 };
    const isStale = this.sprites?.scale !== scale && this.zoom.age >= ZOOM_REST_SECONDS;
    if (!this.sprites || isStale) this.sprites = new SpriteCache(scale);
    return this.sprites;
  }
}
