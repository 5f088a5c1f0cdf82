import type { DrawFrame, View } from '../../../contract/game.ts';
import { type Context2D, createContext } from '../../../engine/sprites.ts';
import type { Box } from '../../../lib/geometry.ts';
import { createGovernor, recordFrame, resolutionShare } from '../../../raycaster/governor.ts';
import type { Image } from '../../../raycaster/scene.ts';
import { arenaOf } from '../rules/arena.ts';
import type { Cue } from '../rules/cues.ts';
import type { State } from '../rules/state.ts';
import type { WolfClone } from '../types.ts';
import { FrameLimiter } from './frame-limiter.ts';
import { HudOverlay } from './hud-overlay.ts';
import type { Look } from './look.ts';
import { HeadsUpMap } from './map.ts';
import { MotionVignette } from './motion-vignette.ts';
import { paintAhead } from './paint-ahead.ts';
import { renderSettingsOf, viewBox } from './render-settings.ts';
import { type FrameTiming, type RenderSettings, WorldRenderer } from './world-renderer.ts';

/** Puts the ray-caster's image on the canvas, at any size. */
class ImageBlitter {
  private buffer: { image: Image; data: ImageData; context: Context2D } | undefined;

  show(context: Context2D, image: Image, box: Box, smooth: boolean): void {
    if (this.buffer?.image !== image) {
      const data = new ImageData(image.bytes, image.width, image.height);
      this.buffer = { image, data, context: createContext(image.width, image.height) };
    }
    this.buffer.context.putImageData(this.buffer.data, 0, 0);
    context.imageSmoothingEnabled = smooth;
    context.drawImage(this.buffer.context.canvas, box.x, box.y, box.width, box.height);
  }
}

const SURROUND = '#0b1016';

/** What holds for one world on one display. */
interface Renderers {
  renderer: WorldRenderer;
  map: HeadsUpMap;
  hud: HudOverlay;
  pixelRatio: number;
}

/** What holds until the look, the display or the resolution changes. */
interface ViewLayout {
  look: Look;
  frame: DrawFrame;
  share: number;
  box: Box;
  settings: RenderSettings;
}

/** What a device can afford does not change from one level to the next. */
const governor = createGovernor();

/** Until its code has been compiled the worker is slow, so its very first frame is a coarse one, with no gun. */
const FIRST_FRAME_SHARE = 0.4;
let isFirstFrame = true;

export class WolfCloneView implements View<WolfClone> {
  private readonly limiter = new FrameLimiter();
  private readonly vignette = new MotionVignette();
  private readonly blitter = new ImageBlitter();
  private readonly timing: FrameTiming = { elapsed: 0, blend: 0, calm: false };
  private renderers: Renderers | undefined;
  private layout: ViewLayout | undefined;
  private readonly redraw: (() => void) | undefined;

  constructor(redraw?: () => void) {
    this.redraw = redraw;
  }

  react(cue: Cue, state: State): void {
    this.renderers?.renderer.react(cue);
    this.renderers?.hud.react(cue, state.world.player.angle);
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const { context } = frame;
    const { timing } = this;
    const before = this.layout;
    const layout = this.layoutFor(look, frame);
    timing.elapsed += frame.elapsed;
    if (!this.limiter.isDue(frame.elapsed) && layout === before) return true;
    timing.blend = frame.blend;
    timing.calm = frame.calm;

    const { box, settings } = layout;
    const { renderer, map, hud } = this.renderersFor(state, look.kids, frame);
    // The small map may lie beside the view, on what no frame paints over.
    const isCovered = layout === before && look.viewWidth === 'large';
    if (!isCovered) fill(frame, 0, 0, frame.width, frame.height);
    else if (look.map === 'small') fill(frame, look.corner.x, look.corner.y, look.corner.width, look.corner.height);

    const started = performance.now();
    renderer.pictures.isGunDeferred = isFirstFrame;
    const image = renderer.render(settings, timing);
    this.blitter.show(context, image, box, look.picture === 'sharp');
    if (look.picture === 'sharp') recordFrame(governor, performance.now() - started);
    if (look.dimming) this.vignette.draw(context, box, state.world.player, timing);
    hud.draw(context, box, renderer, look.kids, timing.elapsed);
    if (look.map !== 'hidden') map.draw(look, box);
    timing.elapsed = 0;
    if (isFirstFrame && this.redraw) setTimeout(this.redraw);
    isFirstFrame = false;
    return !image.isSettled || (state.phase === 'down' && renderer.gait.sunk < 1);
  }

  private layoutFor(look: Look, frame: DrawFrame): ViewLayout {
    const share = isFirstFrame ? FIRST_FRAME_SHARE : resolutionShare(governor);
    if (this.layout?.look !== look || this.layout.frame !== frame || this.layout.share !== share) {
      this.layout = {
        look,
        frame,
        share,
        box: viewBox(look),
        settings: renderSettingsOf(look, frame.pixelRatio, share),
      };
    }
    return this.layout;
  }

  private renderersFor(state: State, kids: boolean, frame: DrawFrame): Renderers {
    const { pixelRatio } = frame;
    const arena = arenaOf(state);
    if (
      this.renderers?.renderer.arena !== arena ||
      this.renderers.renderer.pictures.kids !== kids ||
      this.renderers.pixelRatio !== pixelRatio
    ) {
      const renderer = new WorldRenderer(arena, kids);
      paintAhead(arena, renderer.pictures, () => renderer.invalidateScene());
      this.renderers = {
        renderer,
        map: new HeadsUpMap(frame, arena, renderer.camera),
        hud: new HudOverlay(pixelRatio),
        pixelRatio,
      };
    }
    return this.renderers;
  }
}

function fill({ context }: DrawFrame, x: number, y: number, width: number, height: number): void {
  context.fillStyle = SURROUND;
  context.fillRect(x, y, width, height);
}
