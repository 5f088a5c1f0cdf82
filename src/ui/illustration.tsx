import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createBrush, type Sprite } from '../engine/sprites.ts';
import { watchCanvasLoss } from './canvas-loss.ts';

const PIXELS_ACROSS = 900;

/** Shows a sprite in the page, so that help can use the game's own art. It scales like an image. */
export function Illustration({ sprite }: { sprite: Sprite }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = PIXELS_ACROSS / sprite.width;
  const height = Math.round(sprite.height * scale);
  useLayoutEffect(() => {
    function paint(): void {
      const brush = createBrush(PIXELS_ACROSS, height);
      brush.setTransform(scale, 0, 0, scale, PIXELS_ACROSS / 2, height / 2);
      sprite.paint(brush);
      canvas.current?.getContext('2d')?.clearRect(0, 0, PIXELS_ACROSS, height);
      canvas.current?.getContext('2d')?.drawImage(brush.canvas, 0, 0);
    }
    paint();
    return canvas.current ? watchCanvasLoss(canvas.current, paint) : undefined;
  }, [sprite, scale, height]);
  return <canvas ref={canvas} width={PIXELS_ACROSS} height={height} />;
}
