import { cone, cuboid, ellipsoid } from './forms.ts';
import { length, type Point } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { type Axes, type Camera, direction, type Material, position, project, trace, type Vector } from './trace.ts';

/** Things are drawn as the player sees them from about two blocks away. */
const VIEWING_DISTANCE = 120;

const UPRIGHT: Axes = {
  origin: { x: 0, y: 0, z: 0 },
  across: { x: 1, y: 0, z: 0 },
  up: { x: 0, y: 1, z: 0 },
  front: { x: 0, y: 0, z: 1 },
};

/** A place to build solids. Moving or turning it gives a new rig, so a limb hangs from the joint before it. */
export class Rig {
  private readonly camera: Camera;
  private readonly axes: Axes;

  constructor(camera: Camera, axes = UPRIGHT) {
    this.camera = camera;
    this.axes = axes;
  }

  get sheet(): Sheet {
    return this.camera.sheet;
  }

  get facesEye(): boolean {
    return this.axes.front.z > 0;
  }

  move(x: number, y: number, z: number): Rig {
    return new Rig(this.camera, { ...this.axes, origin: position(this.axes, x, y, z) });
  }

  scale(factor: number): Rig {
    return this.withAxes([factor, 0, 0], [0, factor, 0], [0, 0, factor]);
  }

  /** Turns the front to the right. */
  turn(angle: number): Rig {
    return this.withAxes([Math.cos(angle), 0, -Math.sin(angle)], [0, 1, 0], [Math.sin(angle), 0, Math.cos(angle)]);
  }

  /** Tips the top towards the eye. */
  nod(angle: number): Rig {
    return this.withAxes([1, 0, 0], [0, Math.cos(angle), Math.sin(angle)], [0, -Math.sin(angle), Math.cos(angle)]);
  }

  /** Tips the top to the right. */
  lean(angle: number): Rig {
    return this.withAxes([Math.cos(angle), -Math.sin(angle), 0], [Math.sin(angle), Math.cos(angle), 0], [0, 0, 1]);
  }

  /** Where a point falls in the picture. */
  pixel(point: Vector): Point {
    return project(this.camera, position(this.axes, ...point));
  }

  box(middle: Vector, [width, height, depth]: Vector, material: Material): void {
    trace(this.camera, this.move(...middle).axes, cuboid({ x: width / 2, y: height / 2, z: depth / 2 }), material);
  }

  ball(middle: Vector, radius: number | Vector, material: Material): void {
    const [x, y, z] = typeof radius === 'number' ? [radius, radius, radius] : radius;
    trace(this.camera, this.move(...middle).axes, ellipsoid({ x, y, z }), material);
  }

  /** A cylinder between two points, or with `endRadius` a cone. */
  rod(from: Vector, to: Vector, radius: number, material: Material, endRadius = radius): void {
    const x = to[0] - from[0];
    const y = to[1] - from[1];
    const z = to[2] - from[2];
    const middle = this.move(from[0] + x / 2, from[1] + y / 2, from[2] + z / 2);
    const along = middle.turn(Math.atan2(x, z)).nod(Math.atan2(length(x, z), y));
    trace(this.camera, along.axes, cone(length(length(x, z), y) / 2, radius, endRadius), material);
  }

  /** An upright rod on the rig's own axis. */
  drum(bottom: number, top: number, radius: number, material: Material, topRadius = radius): void {
    this.rod([0, bottom, 0], [0, top, 0], radius, material, topRadius);
  }

  /** A rod that points to the front, from the rig's own origin. */
  barrel(back: number, front: number, radius: number, material: Material, frontRadius = radius): void {
    this.rod([0, 0, back], [0, 0, front], radius, material, frontRadius);
  }

  private withAxes(across: Vector, up: Vector, front: Vector): Rig {
    const { axes } = this;
    return new Rig(this.camera, {
      origin: axes.origin,
      across: direction(axes, ...across),
      up: direction(axes, ...up),
      front: direction(axes, ...front),
    });
  }
}

/** A rig on the floor, set back so that what reaches `reach` towards the eye stands on the bottom row. */
export function stage(sheet: Sheet, reach: number): Rig {
  return new Rig({ sheet, height: sheet.size / 2, distance: VIEWING_DISTANCE }).move(0, 0, -reach);
}

/** A rig on a wall, at a pixel, seen square on. */
export function mount(sheet: Sheet, x: number, y: number): Rig {
  const camera = { sheet, height: sheet.size / 2, distance: VIEWING_DISTANCE * 20 };
  return new Rig(camera).move(x - sheet.size / 2, sheet.size - y, 0);
}
