// What a hint or a tried ray draws over the chamber. It is made from marks and markers alone.
import type { Point } from '../../../lib/geometry.ts';
import type { Entrance, Layout, Square } from '../rules/chamber.ts';
import { fly, type Ray } from '../rules/rays.ts';
import type { Step } from '../solver/steps.ts';

export interface SketchedPath {
  entrance: Entrance;
  points: Point[];
  /** Whether it ends as its marker says. Null for a part of a path, or one with no marker. */
  agrees: boolean | null;
}

export interface Sketch {
  paths: SketchedPath[];
  /** Atoms that are only supposed. They are lettered in order. */
  supposed: Square[];
}

export const SUPPOSED_LETTERS = ['A', 'B'];

/** The path that some atoms would give a ray, against its marker if it has one. */
export function pathThrough(layout: Layout, entrance: Entrance, marked: Ray | undefined): SketchedPath {
  const { path, exit } = fly(layout, entrance);
  return { entrance, points: path, agrees: marked ? exit === marked.exit : null };
}

export function sketchOfRays(layout: Layout, rays: readonly Ray[]): Sketch {
  return { paths: rays.map((ray) => pathThrough(layout, ray.entrance, ray)), supposed: [] };
}

/** `known` has the atoms that the step builds on. */
export function sketchOfStep(known: Layout, { technique, rays, atoms, supposed, moves }: Step): Sketch {
  const pathsWith = (more: Square[]): SketchedPath[] =>
    sketchOfRays({ ...known, atoms: [...known.atoms, ...more] }, rays).paths;
  switch (technique) {
    case 'count':
    case 'entrance':
      return { paths: [], supposed };
    case 'lastAtom':
    case 'route':
      return { paths: pathsWith(atoms), supposed };
    case 'trace':
      return { paths: pathsWith([]).map((path, index) => firstMoves(path, moves[index] ?? 0)), supposed };
    case 'remedy':
    case 'whatIf':
      return { paths: pathsWith(supposed), supposed };
    case 'chain':
      // Only the last ray is past mending, so no other may be drawn as wrong.
      return { paths: pathsWith(supposed).filter((path, index) => index > 0 || path.agrees), supposed };
  }
}

function firstMoves(path: SketchedPath, moves: number): SketchedPath {
  return { ...path, points: path.points.slice(0, moves + 1), agrees: null };
}
