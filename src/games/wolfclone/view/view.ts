import type { DrawFrame, View } from '../../../contract/game.ts';
import type { Box } from '../../../lib/geometry.ts';
import { createGovernor, recordFrame, resolutionShare } from '../../../raycaster/governor.ts';
import { arenaOf } from '../rules/arena.ts';
import type { Cue } from '../rules/cues.ts';
import type { State } from '../rules/state.ts';
import type { WolfClone } from '../types.ts';
import { Blinkers } from './blinkers.ts';
import { Eyes, type Moment, type Sight } from './eyes.ts';
import { FrameLimiter } from './frame-limiter.ts';
import { sightOf, viewBox } from './lens.ts';
import type { Look } from './look.ts';
import { HeadsUpMap } from './map.ts';
import { paintAhead } from './paint-ahead.ts';
import { Projector } from './projector.ts';
import { Visor } from './visor.ts';

const SURROUND = '#0b1016';

/** What holds for one world on one display. */
interface Parts {
  eyes: Eyes;
  map: HeadsUpMap;
  visor: Visor;
  pixelRatio: number;
}

/** What holds until the look, the display or the resolution changes. */
interface Framing {
  look: Look;
  frame: DrawFrame;
  share: number;
  box: Box;
  sight: Sight;
}

/** What a device can afford does not change from one level to the next. */
const governor = createGovernor();

/** Until its code has been compiled the worker is slow, so its very first frame is a coarse one, with no gun. */
const FIRST_FRAME_SHARE = 0.4;
let isFirstFrame = true;

export class WolfCloneView implements View<WolfClone> {
  private readonly limiter = new FrameLimiter();
  private readonly blinkers = new Blinkers();
  private readonly projector = new Projector();
  private readonly moment: Moment = { elapsed: 0, blend: 0, calm: false };
  private parts: Parts | undefined;
  private framing: Framing | undefined;
  private readonly redraw: (() => void) | undefined;

  constructor(redraw?: () => void) {
    this.redraw = redraw;
  }

  react(cue: Cue, state: State): void {
    this.parts?.eyes.react(cue);
    this.parts?.visor.react(cue, state.world.player.angle);
  }

  draw(state: State, look: Look, frame: DrawFrame): boolean {
    const { context } = frame;
    const { moment } = this;
    const before = this.framing;
    const framing = this.framingFor(look, frame);
    moment.elapsed += frame.elapsed;
    if (!this.limiter.isDue(frame.elapsed) && framing === before) return true;
    moment.blend = frame.blend;
    moment.calm = frame.calm;

    const { box, sight } = framing;
    const { eyes, map, visor } = this.partsFor(state, look.kids, frame);
    // The small map may lie beside the view, on what no frame paints over.
    const isCovered = framing === before && look.viewWidth === 'large';
    if (!isCovered) fill(frame, 0, 0, frame.width, frame.height);
    else if (look.map === 'small') fill(frame, look.corner.x, look.corner.y, look.corner.width, look.corner.height);

    const started = performance.now();
    eyes.wardrobe.gunPutOff = isFirstFrame;
    this.projector.show(context, eyes.see(sight, moment), box, look.picture === 'sharp');
    if (look.picture === 'sharp') recordFrame(governor, performance.now() - started);
    if (look.dimming) this.blinkers.draw(context, box, state.world.player, moment);
    visor.draw(context, box, eyes, look.kids, moment.elapsed);
    if (look.map !== 'hidden') map.draw(look, box);
    moment.elapsed = 0;
    if (isFirstFrame && this.redraw) setTimeout(this.redraw);
    isFirstFrame = false;
    return state.phase === 'down' && eyes.gait.sunk < 1;
  }

  private framingFor(look: Look, frame: DrawFrame): Framing {
    const share = isFirstFrame ? FIRST_FRAME_SHARE : resolutionShare(governor);
    if (this.framing?.look !== look || this.framing.frame !== frame || this.framing.share !== share) {
      this.framing = { look, frame, share, box: viewBox(look), sight: sightOf(look, frame.pixelRatio, share) };
    }
    return this.framing;
  }

  private partsFor(state: State, kids: boolean, frame: DrawFrame): Parts {
    const { pixelRatio } = frame;
    const arena = arenaOf(state);
    if (
      this.parts?.eyes.arena !== arena ||
      this.parts.eyes.wardrobe.kids !== kids ||
      this.parts.pixelRatio !== pixelRatio
    ) {
      const eyes = new Eyes(arena, kids);
      paintAhead(arena, eyes.wardrobe, () => eyes.forgetScene());
      this.parts = {
        eyes,
        map: new HeadsUpMap(frame, arena, eyes.camera),
        visor: new Visor(pixelRatio),
        pixelRatio,
      };
    }
    return this.parts;
  }
}

function fill({ context }: DrawFrame, x: number, y: number, width: number, height: number): void {
  context.fillStyle = SURROUND;
  context.fillRect(x, y, width, height);
}
