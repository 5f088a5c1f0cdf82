// The pictures of things and blocks, ready to draw. A sprite is cut to its outline, so that a small one fills its square.
import { PICTURE_SIZE, type Picture, type SpriteName } from '../../art/catalogue.ts';
import { sprite } from '../../art/pictures.ts';
import { ENEMY_KINDS, FACINGS, type Facing, isOneOf, type ThingKind } from '../../level/format.ts';
import { type Item, idOf } from '../palette.ts';
import { tilesOf } from './tiles.ts';

const START_ARROW = 'M20 0-11 16-4 0-11-16z';
const START_COLOURS = { disc: '#1f9d55', arrow: '#fff' };
/** A floor is shown without the dimming that it has in the plan. */
const FLOOR_LIFT = 0.45;

const figures = new Map<string, ImageBitmap>();

export function figureOf(item: Item, kids: boolean, facing: Facing = 'east'): ImageBitmap {
  const name = `${idOf(item)}/${kids}/${facing}`;
  let figure = figures.get(name);
  if (!figure) {
    figure = paintFigure(item, kids, facing).transferToImageBitmap();
    figures.set(name, figure);
  }
  return figure;
}

export function forgetFigures(): void {
  figures.clear();
}

function newFigure(): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(PICTURE_SIZE, PICTURE_SIZE).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

function holding(picture: Picture): OffscreenCanvasRenderingContext2D {
  const context = newFigure();
  context.putImageData(new ImageData(new Uint8ClampedArray(picture.slice().buffer), PICTURE_SIZE), 0, 0);
  return context;
}

function paintFigure(item: Item, kids: boolean, facing: Facing): OffscreenCanvas {
  if (item.kind === 'thing') {
    return item.thing === 'start' ? paintStart(facing) : cutOut(sprite(spriteOf(item.thing), kids)[0] as Picture);
  }
  const context = holding(tilesOf(item, PICTURE_SIZE)(0));
  if (item.kind === 'floor') {
    context.globalCompositeOperation = 'lighter';
    context.globalAlpha = FLOOR_LIFT;
    context.drawImage(context.canvas, 0, 0);
  }
  return context.canvas;
}

function spriteOf(kind: Exclude<ThingKind, 'start'>): SpriteName {
  if (kind === 'checkpoint') return 'beacon-on';
  return isOneOf(ENEMY_KINDS, kind) ? `${kind}-walk` : kind;
}

function paintStart(facing: Facing): OffscreenCanvas {
  const context = newFigure();
  const middle = PICTURE_SIZE / 2;
  context.translate(middle, middle);
  context.rotate((FACINGS.indexOf(facing) * Math.PI) / 2);
  context.arc(0, 0, middle - 4, 0, 2 * Math.PI);
  context.fillStyle = START_COLOURS.disc;
  context.fill();
  context.fillStyle = START_COLOURS.arrow;
  context.strokeStyle = START_COLOURS.arrow;
  context.lineWidth = 3;
  context.stroke();
  context.fill(new Path2D(START_ARROW));
  return context.canvas;
}

function cutOut(picture: Picture): OffscreenCanvas {
  const solid = [...picture.keys()].filter((index) => (picture[index] as number) >>> 24 !== 0);
  const columns = solid.map((index) => index % PICTURE_SIZE);
  const rows = solid.map((index) => Math.floor(index / PICTURE_SIZE));
  const left = Math.min(...columns);
  const top = Math.min(...rows);
  const width = Math.max(...columns) + 1 - left;
  const height = Math.max(...rows) + 1 - top;
  const scale = Math.min(2.5, (PICTURE_SIZE - 8) / Math.max(width, height));
  const context = newFigure();
  context.translate(PICTURE_SIZE / 2, PICTURE_SIZE / 2);
  context.scale(scale, scale);
  context.shadowColor = '#000';
  context.shadowBlur = 4;
  context.drawImage(holding(picture).canvas, -left - width / 2, -top - height / 2);
  return context.canvas;
}
