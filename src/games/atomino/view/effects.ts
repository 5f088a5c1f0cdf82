import { circle, fill, ORIGIN, stroke } from '../../../engine/painting.ts';
import type { Point } from '../../../lib/geometry.ts';
import { clamp, easeOut, mix, TURN } from '../../../lib/numbers.ts';
import { type Board, COLUMNS, isAtom, type Link, type Piece, ROWS, SQUARES, type Valence } from '../rules/board.ts';
import type { Cue } from '../rules/cues.ts';
import { NEW_BOND, STAR } from './atom-art.ts';
import { drawAtoms } from './board.ts';
import { bondsMade, drawFrame } from './cursor.ts';
import { centreOf, type Painter, placed } from './painter.ts';
import { ATOM_SHADES, COLOURS } from './palette.ts';

/** A short animation laid over the board. The board beneath is always up to date, so none holds up a move. */
export interface Effect {
  seconds: number;
  /** It lies on this square, and gives way to the next move there. */
  square?: number;
  /** `share` runs from 0 to 1. Under `calm` nothing travels or swells: it only fades. */
  draw(painter: Painter, share: number, calm: boolean): void;
}

const SPARKS = 6;
/** The share of a burst for which its molecule is seen whole. */
const WHOLE_SHARE = 0.22;
/** Fonts are set large and scaled down, since browsers round small sizes. */
const FONT_SIZE = 64;

function landing(square: number, piece: Piece, stays: boolean): Effect {
  const centre = centreOf(square);
  return {
    seconds: stays ? 0.16 : 0.35,
    square,
    draw(painter, share, calm): void {
      const swell = stays ? mix(1.35, 1, easeOut(share)) : 1 - easeOut(share);
      painter.context.globalAlpha = stays ? 1 : 1 - share;
      placed(painter.context, centre, calm ? 1 : swell, () => painter.atom(piece, ORIGIN));
      painter.context.globalAlpha = 1 - share;
      circle(painter.context, calm ? 0.42 : mix(0.36, 0.6, share), centre);
      stroke(painter.context, COLOURS.white, 0.04);
    },
  };
}

function snap(links: Link[]): Effect {
  return {
    seconds: 0.35,
    draw(painter, share): void {
      painter.context.globalAlpha = 1 - share ** 2;
      for (const link of links) painter.bond(NEW_BOND, link);
    },
  };
}

function drawSparks(painter: Painter, square: number, valence: Valence, share: number): void {
  const { context } = painter;
  const { x, y } = centreOf(square);
  const shades = ATOM_SHADES[painter.colours][valence];
  context.beginPath();
  for (let spark = 0; spark < SPARKS; spark++) {
    // The square's number scatters the sparks, so that no two atoms burst alike.
    const angle = square + (TURN * spark) / SPARKS;
    const reach = easeOut(share) * (0.6 + 0.25 * ((square + spark) % 3));
    const point = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) + 0.35 * share ** 2 };
    if (spark === 0) painter.sprite(STAR, point);
    context.moveTo(point.x, point.y);
    context.arc(point.x, point.y, 0.1 * (1 - share), 0, TURN);
  }
  fill(context, shades.body);
}

function burst(molecule: number[], bonded: Board): Effect {
  const alone = bonded.map((content, square) => (molecule.includes(square) ? content : 'empty'));
  return {
    seconds: 0.7,
    draw(painter, share, calm): void {
      const { context } = painter;
      context.globalAlpha = clamp(2 - share / WHOLE_SHARE, 0, 1);
      if (context.globalAlpha > 0) drawAtoms(painter, alone);
      const flight = (share - WHOLE_SHARE) / (1 - WHOLE_SHARE);
      for (const square of molecule) {
        const atom = bonded[square];
        context.globalAlpha = flight < 0 ? share / WHOLE_SHARE : (1 - flight) ** 4;
        circle(context, calm ? 0.37 : 0.37 + 0.3 * easeOut(Math.max(0, flight)), centreOf(square));
        stroke(context, COLOURS.white, 0.06);
        context.globalAlpha = 1 - flight ** 3;
        if (flight > 0 && !calm && isAtom(atom)) drawSparks(painter, square, atom.valence, flight);
      }
    },
  };
}

function caption(text: string, { x, y }: Point, colour: string): Effect {
  return {
    seconds: 1.1,
    draw({ context }, share, calm): void {
      const rise = calm ? 0 : 0.5 * easeOut(share);
      const point = { x: clamp(x, 1.2, COLUMNS - 1.2), y: clamp(y, 1, ROWS) - rise };
      context.globalAlpha = 1 - share ** 4;
      placed(context, point, 0.62 / FONT_SIZE, () => {
        context.font = `800 ${FONT_SIZE}px system-ui, sans-serif`;
        context.textAlign = 'center';
        context.lineJoin = 'round';
        context.lineWidth = FONT_SIZE / 5;
        context.strokeStyle = COLOURS.tray;
        context.strokeText(text, 0, 0);
        context.fillStyle = colour;
        context.fillText(text, 0, 0);
      });
    },
  };
}

function refusal(square: number): Effect {
  return {
    seconds: 0.35,
    square,
    draw(painter, share): void {
      painter.context.globalAlpha = 1 - share;
      drawFrame(painter, square, COLOURS.danger);
    },
  };
}

/** A new board appears in a wave from the top left. */
const unveiling: Effect = {
  seconds: 0.4,
  draw({ context }, share, calm): void {
    context.fillStyle = COLOURS.tray;
    for (const square of SQUARES) {
      const { x, y } = centreOf(square);
      const lag = (x + y) / (COLUMNS + ROWS);
      context.globalAlpha = calm ? 1 - share : clamp(1 + 2 * lag - 3 * share, 0, 1);
      context.fillRect(x - 0.5, y - 0.5, 1, 1);
    }
  },
};

function effectsOfMove({ square, piece, before, outcome, points, bonus }: Cue & { kind: 'moved' }): Effect[] {
  const { board, bonded, molecules, vanished } = outcome;
  const { x, y } = centreOf(square);
  const effects = [snap(bondsMade(before, board, square)), ...molecules.map((molecule) => burst(molecule, bonded))];
  if (vanished || isAtom(board[square])) effects.push(landing(square, piece, !vanished));
  if (points > 0) effects.push(caption(`+${points}`, { x, y: y - 0.4 }, COLOURS.white));
  if (bonus > 0) effects.push(caption(`+${bonus}`, { x, y: Math.max(1, y - 0.4) + 0.7 }, COLOURS.mark));
  return effects;
}

export function effectsOf(cue: Cue): Effect[] {
  if (cue.kind === 'moved') return effectsOfMove(cue);
  if (cue.kind === 'refused') return [refusal(cue.square)];
  return cue.kind === 'extraBegun' || cue.kind === 'levelBegun' ? [unveiling] : [];
}
