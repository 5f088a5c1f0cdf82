import { cone, cuboid, ellipsoid, type Triple } from './forms.ts';
import { length, type Point } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { type Axes, type Camera, type Material, position, project, trace, type Vector } from './trace.ts';

/** Things are drawn as the player sees them from about two blocks away. */
const VIEWING_DISTANCE = 120;

const UPRIGHT: Axes = {
  origin: { x: 0, y: 0, z: 0 },
  across: { x: 1, y: 0, z: 0 },
  up: { x: 0, y: 1, z: 0 },
  front: { x: 0, y: 0, z: 1 },
};

/** One axis, swung by an angle towards another. */
function swing(axis: Triple, towards: Triple, angle: number): Triple {
  const cosine = Math.cos(angle);
  const sine = Math.sin(angle);
  return {
    x: axis.x * cosine + towards.x * sine,
    y: axis.y * cosine + towards.y * sine,
    z: axis.z * cosine + towards.z * sine,
  };
}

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
    const { across, up, front } = this.axes;
    return new Rig(this.camera, { origin: position(this.axes, x, y, z), across, up, front });
  }

  /** Turns the front to the right. */
  turn(angle: number): Rig {
    const { origin, across, up, front } = this.axes;
    return new Rig(this.camera, {
      origin,
      across: swing(across, front, -angle),
      up,
      front: swing(front, across, angle),
    });
  }

  /** Tips the top towards the eye. */
  nod(angle: number): Rig {
    const { origin, across, up, front } = this.axes;
    return new Rig(this.camera, { origin, across, up: swing(up, front, angle), front: swing(front, up, -angle) });
  }

  /** Tips the top to the right. */
  lean(angle: number): Rig {
    const { origin, across, up, front } = this.axes;
    return new Rig(this.camera, { origin, across: swing(across, up, -angle), up: swing(up, across, angle), front });
  }

  /** Where a point falls in the picture. */
  pixel(point: Vector): Point {
    return project(this.camera, position(this.axes, ...point));
  }

  box(middle: Vector, size: Vector, material: Material): void {
    const half = { x: size[0] / 2, y: size[1] / 2, z: size[2] / 2 };
    trace(this.camera, this.move(middle[0], middle[1], middle[2]).axes, cuboid, half, material);
  }

  ball(middle: Vector, radius: number | Vector, material: Material): void {
    const radii: Vector = typeof radius === 'number' ? [radius, radius, radius] : radius;
    const half = { x: radii[0], y: radii[1], z: radii[2] };
    trace(this.camera, this.move(middle[0], middle[1], middle[2]).axes, ellipsoid, half, material);
  }

  /** A cylinder between two points, or with `endRadius` a cone. */
  rod(from: Vector, to: Vector, radius: number, material: Material, endRadius = radius): void {
    const x = to[0] - from[0];
    const y = to[1] - from[1];
    const z = to[2] - from[2];
    const span = length(length(x, z), y);
    const widest = Math.max(radius, endRadius);
    const middle = this.move(from[0] + x / 2, from[1] + y / 2, from[2] + z / 2);
    const along = middle.turn(Math.atan2(x, z)).nod(Math.atan2(length(x, z), y));
    trace(this.camera, along.axes, cone, { x: widest, y: span / 2, z: widest }, material, (endRadius - radius) / span);
  }

  /** An upright rod on the rig's own axis. */
  drum(bottom: number, top: number, radius: number, material: Material, topRadius = radius): void {
    this.rod([0, bottom, 0], [0, top, 0], radius, material, topRadius);
  }

  /** A rod that points to the front, from the rig's own origin. */
  barrel(back: number, front: number, radius: number, material: Material, frontRadius = radius): void {
    this.rod([0, 0, back], [0, 0, front], radius, material, frontRadius);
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
