import { circle, fill, stroke, withStops } from '../../../engine/painting.ts';
import type { Sprite } from '../../../engine/sprites.ts';
import { range, TURN } from '../../../lib/numbers.ts';
import { pointOfSquare, type Square, squares } from '../rules/chamber.ts';
import { squaresMarked } from '../rules/marks.ts';
import type { Verdict } from '../rules/score.ts';
import { COLOURS, faded } from './palette.ts';
import { ATOM, FOUND, GUESS, MISSED, NOTE, RIBBON, WRONG } from './pieces.ts';
import { place, progress, type Scene } from './scene.ts';

const POP_SECONDS = 0.18;
const SCAN_SECONDS = 0.9;
const SPARK_SECONDS = 0.7;
const SPARKS = 10;

export function drawNotes(scene: Scene): void {
  const { context, status } = scene;
  context.globalAlpha = status.verdict ? 0.4 : 1;
  for (const square of squaresMarked(status.marks, 'empty')) put(scene, NOTE, square);
  context.globalAlpha = 1;
}

export function drawAtoms(scene: Scene): void {
  const { verdict, visible, marks, shown } = scene.status;
  if (verdict) {
    drawVerdict(scene, verdict);
    return;
  }
  for (const square of visible?.atoms ?? squaresMarked(marks, 'guess')) {
    put(scene, visible || shown.includes(square) ? ATOM : GUESS, square, arrival(scene, square));
  }
  drawRings(scene);
  drawRibbons(scene);
}

function drawRibbons(scene: Scene): void {
  const { size, marks, bookmark } = scene.status;
  if (bookmark === null) return;
  for (const square of squares(size)) {
    if (marks[square] !== bookmark[square]) put(scene, RIBBON, square);
  }
}

function put(scene: Scene, sprite: Sprite, square: Square, arrived = 1): void {
  place(scene, sprite, pointOfSquare(scene.status.size, square), arrived);
}

function arrival({ recentCues }: Scene, square: Square): number {
  const marking = recentCues.findLast(({ cue }) => cue.kind === 'marked' && cue.squares.includes(square));
  return marking ? progress(marking.age, POP_SECONDS) : 1;
}

/** A ring closes on each square that has just been cleared or noted as empty. */
function drawRings({ context, recentCues, status, calm }: Scene): void {
  for (const { cue, age } of recentCues) {
    const left = 1 - progress(age, POP_SECONDS);
    if (cue.kind !== 'marked' || cue.mark === 'guess' || left === 0) continue;
    for (const square of cue.squares) {
      circle(context, calm ? 0.3 : 0.4 * left, pointOfSquare(status.size, square));
      stroke(context, faded(COLOURS.glow, left), 0.06);
    }
  }
}

/** A bar of light sweeps down the chamber and uncovers each row as it passes. */
function drawVerdict(scene: Scene, { found, missed, wrong }: Verdict): void {
  const { status, recentCues, calm } = scene;
  const age = recentCues.find(({ cue }) => cue.kind === 'revealed')?.age ?? Infinity;
  const uncoveredFor = (square: Square): number =>
    calm ? age : age - (SCAN_SECONDS * (pointOfSquare(status.size, square).y + 0.5)) / status.size;
  const uncover = (sprite: Sprite, square: Square): void =>
    put(scene, sprite, square, progress(uncoveredFor(square), 1.5 * POP_SECONDS));

  for (const square of [...found, ...wrong]) {
    if (uncoveredFor(square) < POP_SECONDS / 2) put(scene, status.shown.includes(square) ? ATOM : GUESS, square);
  }
  // After a twin, the atoms that were really there.
  const unjudged = status.visible?.atoms.filter((atom) => !found.includes(atom) && !missed.includes(atom)) ?? [];
  for (const square of unjudged) uncover(ATOM, square);
  for (const square of wrong) uncover(WRONG, square);
  for (const square of missed) uncover(MISSED, square);
  for (const square of found) uncover(FOUND, square);

  if (calm) return;
  for (const square of found) drawSparks(scene, square, progress(uncoveredFor(square), SPARK_SECONDS));
  drawScan(scene, progress(age, SCAN_SECONDS));
}

function drawSparks({ context, status }: Scene, square: Square, share: number): void {
  if (share <= 0 || share >= 1) return;
  const { x, y } = pointOfSquare(status.size, square);
  for (const spark of range(SPARKS)) {
    const angle = (spark * TURN) / SPARKS + square;
    const distance = 0.4 + (spark % 2 === 0 ? 1.1 : 0.7) * Math.sqrt(share);
    circle(context, 0.08 * (1 - share), { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) });
    fill(context, COLOURS.spark);
  }
}

function drawScan({ context, status: { size } }: Scene, share: number): void {
  if (share >= 1) return;
  const front = share * size - 0.5;
  const trail = Math.min(2, share * size);
  const gradient = context.createLinearGradient(0, front - 2, 0, front);
  context.fillStyle = withStops(gradient, faded(COLOURS.glow, 0), faded(COLOURS.glow, 0.08), faded(COLOURS.glow, 0.35));
  context.fillRect(-0.5, front - trail, size, trail);
  context.fillStyle = COLOURS.white;
  context.fillRect(-0.5, front, size, 0.04);
}
