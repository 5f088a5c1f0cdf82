// The heads-up map: small in a corner, or open over the whole view. North is up, and the player in the middle.
import type { Box } from '../../../engine/geometry.ts';
import { type Brush, type Sprite, SpriteCache } from '../../../engine/sprites.ts';
import type { Camera } from '../../../raycaster/scene.ts';
import { isOneOf, KEYS } from '../level/format.ts';
import { type Arena, cellOf } from '../rules/arena.ts';
import { hasSeen } from '../rules/seen.ts';
import type { Point } from '../rules/state.ts';
import { Chart } from './chart.ts';
import { type Look, MAP_ZOOM } from './look.ts';
import { CHECKPOINT_MARK, HEALTH_MARK, KEY_MARKS, PLAYER_MARK } from './map-marks.ts';

/** Of the open map's zoom. */
const SMALL_ZOOM = 6 / MAP_ZOOM.usual;
const CORNER_RADIUS = 10;
const BACKING = 'rgb(6 10 15 / 0.6)';
const CHART_OPACITY = 0.85;

export class HeadsUpMap {
  private readonly arena: Arena;
  private readonly camera: Camera;
  private readonly chart: Chart;
  private readonly marks: SpriteCache;
  private zoom = 1;

  constructor(arena: Arena, camera: Camera, pixelRatio: number) {
    this.arena = arena;
    this.camera = camera;
    this.chart = new Chart(arena);
    this.marks = new SpriteCache(pixelRatio);
  }

  draw(context: Brush, look: Look, view: Box): void {
    const { arena, camera, chart } = this;
    const isOpen = look.map === 'open';
    const box = isOpen ? view : look.corner;
    const zoom = look.mapZoom * (isOpen ? 1 : SMALL_ZOOM);
    this.zoom = zoom;
    chart.update();

    context.save();
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, isOpen ? 0 : CORNER_RADIUS);
    context.fillStyle = BACKING;
    context.fill();
    context.clip();
    context.translate(box.x + box.width / 2, box.y + box.height / 2);
    context.imageSmoothingEnabled = false;
    context.globalAlpha = CHART_OPACITY;
    context.drawImage(chart.brush.canvas, -camera.x * zoom, -camera.y * zoom, arena.width * zoom, arena.height * zoom);
    context.imageSmoothingEnabled = true;
    context.globalAlpha = 1;
    this.drawMarks(context, box);
    context.rotate(camera.angle);
    this.marks.draw(context, PLAYER_MARK, 0, 0);
    context.restore();
  }

  private drawMarks(context: Brush, box: Box): void {
    const { beacons, pickups } = this.arena.world;
    for (const landmark of this.chart.landmarks) this.drawMark(context, box, landmark.mark, landmark);
    for (const beacon of beacons) this.drawMark(context, box, CHECKPOINT_MARK, beacon);
    for (const pickup of pickups) {
      if (isOneOf(KEYS, pickup.kind)) this.drawMark(context, box, KEY_MARKS[pickup.kind], pickup);
      else if (pickup.kind.startsWith('health')) this.drawMark(context, box, HEALTH_MARK, pickup);
    }
  }

  private drawMark(context: Brush, box: Box, mark: Sprite, point: Point): void {
    const x = (point.x - this.camera.x) * this.zoom;
    const y = (point.y - this.camera.y) * this.zoom;
    const isInBox = Math.abs(x) < box.width / 2 && Math.abs(y) < box.height / 2;
    if (isInBox && hasSeen(this.arena.state, cellOf(this.arena, point))) this.marks.draw(context, mark, x, y);
  }
}
