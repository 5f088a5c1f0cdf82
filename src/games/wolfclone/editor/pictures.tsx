// Small pictures of items and levels. Painting one takes a moment, so they take turns and the screen stays quick.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { combineStops } from '../../../input/listen.ts';
import { fitGrid } from '../../../lib/geometry.ts';
import { watchCanvasLoss } from '../../../ui/hooks/element-events.ts';
import { useStored } from '../../../ui/hooks/observe.ts';
import { PICTURE_SIZE, type Style } from '../art/catalogue.ts';
import { type Level, widthOf } from '../level/format.ts';
import { storedOptions } from '../setup/options.ts';
import styles from './editor.module.css';
import { builtPart } from './edits/places.ts';
import { figureOf, forgetFigures } from './map/figures.ts';
import { Plan } from './map/plan.ts';
import { floorOf, type Item, idOf, wallOf } from './palette.ts';
import { peekLevel } from './saved-levels.ts';

const TURN_MS = 8;
const THUMBNAIL_PX = 128;

const waiting = new Set<() => void>();

function paintSome(): void {
  const until = performance.now() + TURN_MS;
  for (const paint of waiting) {
    if (performance.now() > until) break;
    waiting.delete(paint);
    paint();
  }
  if (waiting.size > 0) setTimeout(paintSome);
}

function paintInTurn(paint: () => void): void {
  if (waiting.size === 0) setTimeout(paintSome);
  waiting.add(paint);
}

interface PaintedProps {
  size: number;
  /** It is painted again when this changes. */
  subject: unknown;
  paint(context: CanvasRenderingContext2D): void;
}

function Painted({ size, subject, paint }: PaintedProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    function paintNow(): void {
      const context = canvas.current?.getContext('2d');
      context?.clearRect(0, 0, size, size);
      if (context) paint(context);
    }
    function paintAfresh(): void {
      forgetFigures();
      paintInTurn(paintNow);
    }
    if (!canvas.current) return undefined;
    paintInTurn(paintNow);
    return combineStops(watchCanvasLoss(canvas.current, paintAfresh), () => waiting.delete(paintNow));
  }, [subject]);
  return <canvas ref={canvas} class={styles.picture} width={size} height={size} />;
}

export function ItemPicture({ item }: { item: Item }): VNode {
  const { kids } = useStored(storedOptions);
  const paint = (context: CanvasRenderingContext2D): void => context.drawImage(figureOf(item, kids), 0, 0);
  return <Painted size={PICTURE_SIZE} subject={`${idOf(item)}/${kids}`} paint={paint} />;
}

/** A wall above its floor. */
export function StylePicture({ style }: { style: Style }): VNode {
  const wallHeight = PICTURE_SIZE * 0.62;
  function paint(context: CanvasRenderingContext2D): void {
    context.drawImage(figureOf(floorOf(style), false), 0, wallHeight, PICTURE_SIZE, PICTURE_SIZE - wallHeight);
    context.drawImage(figureOf(wallOf(style), false), 0, 0, PICTURE_SIZE, wallHeight);
  }
  return <Painted size={PICTURE_SIZE} subject={style} paint={paint} />;
}

function paintLevel(level: Level, { canvas }: CanvasRenderingContext2D): void {
  const built = builtPart(level);
  const { x, y, cell } = fitGrid({ x: 0, y: 0, width: canvas.width, height: canvas.height }, built.width, built.height);
  const corner = { x: x - built.x * cell, y: y - built.y * cell };
  new Plan(canvas, 1).drawBlocks(level, { ...corner, cell, columns: widthOf(level), rows: level.rows.length });
}

export function LevelPicture({ level, size = THUMBNAIL_PX }: { level: Level; size?: number }): VNode {
  return (
    <Painted size={size} subject={level.ceiling + level.rows.join()} paint={(context) => paintLevel(level, context)} />
  );
}

/** The level is read only once its picture comes into view. */
export function SavedLevelPicture({ id }: { id: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(async (sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      const level = await peekLevel(id);
      if (!level) return;
      observer.disconnect();
      paintInTurn(() => {
        const context = canvas.current?.getContext('2d');
        if (context) paintLevel(level, context);
      });
    });
    const element = canvas.current;
    if (!element) return undefined;
    observer.observe(element);
    const stopWatching = watchCanvasLoss(element, () => observer.observe(element));
    return combineStops(stopWatching, () => observer.disconnect());
  }, [id]);
  return <canvas ref={canvas} class={styles.picture} width={THUMBNAIL_PX} height={THUMBNAIL_PX} />;
}
