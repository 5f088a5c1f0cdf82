// The day's card as a picture. It is drawn as a floppy disk, with the results written on its label.
import { dayText } from '../../i18n/figures.ts';
import type { Day } from '../../lib/days.ts';
import { STAR } from '../../ui/controls/icon.tsx';
import { type Challenge, figureOf, outcomeOf, remarksOn, summaryOf } from './day.ts';

export const PICTURE = { width: 960, height: 1080 } as const;

const LABEL = { x: 56, y: 196, width: 848, height: 820 } as const;
const ROWS = { x: LABEL.x + 28, y: LABEL.y + 158, width: LABEL.width - 56, height: 650 } as const;
const ART = { width: 200, height: 90 } as const;
const COLOURS = { plastic: '#2f3550', paper: '#fffaf0', ink: '#2a2520', faint: '#655b4c', line: '#e6dcc7' } as const;
const GOLD = { fill: '#ffd84a', edge: '#9a6a00' } as const;
const TICK = 'M5 12.5l4.5 4.5L19 7.5';

type Context = CanvasRenderingContext2D;

interface Lettering {
  size: number;
  weight?: number;
  colour?: string;
  align?: CanvasTextAlign;
  /** Longer words are squeezed to fit. */
  width: number;
}

function write(context: Context, words: string, x: number, y: number, lettering: Lettering): void {
  const { size, weight = 400, colour = COLOURS.ink, align = 'left', width } = lettering;
  context.font = `${weight} ${size}px system-ui, sans-serif`;
  context.fillStyle = colour;
  context.textAlign = align;
  context.fillText(words, x, y, width);
}

function slab(context: Context, fill: string | CanvasGradient, ...shape: Parameters<Context['roundRect']>): void {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(...shape);
  context.fill();
}

function drawDisk(context: Context): void {
  const metal = context.createLinearGradient(260, 0, 740, 160);
  for (const [place, colour] of ['#a9aeb6', '#f2f4f7', '#b9bec6', '#d9dce1'].entries()) {
    metal.addColorStop(place / 3, colour);
  }
  slab(context, COLOURS.plastic, 0, 0, PICTURE.width, PICTURE.height);
  slab(context, '#00000038', 190, 0, 550, 160, [0, 0, 16, 16]);
  slab(context, metal, 260, 0, 480, 160, [0, 0, 16, 16]);
  slab(context, '#171a28', 590, 26, 80, 108, 6);
  slab(context, COLOURS.paper, LABEL.x, LABEL.y, LABEL.width, LABEL.height, 20);
  slab(context, GOLD.fill, LABEL.x, LABEL.y, LABEL.width, 150, [20, 20, 0, 0]);
}

function drawSign(context: Context, isStar: boolean, x: number, y: number): void {
  const sign = new Path2D(isStar ? STAR : TICK);
  context.save();
  context.translate(x, y);
  context.scale(2.6, 2.6);
  context.fillStyle = GOLD.fill;
  if (isStar) context.fill(sign);
  context.strokeStyle = isStar ? GOLD.edge : COLOURS.faint;
  context.lineWidth = isStar ? 1.4 : 2.4;
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.stroke(sign);
  context.restore();
}

function drawRow(context: Context, challenge: Challenge, art: HTMLImageElement, middle: number): void {
  const outcome = outcomeOf(challenge);
  const left = ROWS.x + ART.width + 24;
  const right = ROWS.x + ROWS.width;
  context.globalAlpha = outcome === 'open' ? 0.45 : 1;
  context.drawImage(art, ROWS.x, middle - ART.height / 2, ART.width, ART.height);
  write(context, challenge.listing.title, left, middle - 4, { size: 38, weight: 700, width: 290 });
  write(context, remarksOn(challenge), left, middle + 36, { size: 27, colour: COLOURS.faint, width: 490 });
  write(context, figureOf(challenge), right - 76, middle - 2, { size: 44, weight: 800, align: 'right', width: 190 });
  if (outcome !== 'open') drawSign(context, outcome === 'par', right - 62, middle - 48);
  context.globalAlpha = 1;
}

async function loadArt({ listing }: Challenge): Promise<HTMLImageElement> {
  const art = Object.assign(new Image(ART.width, ART.height), { src: listing.label });
  await art.decode();
  return art;
}

/** `address` is where the app can be found. */
export async function drawDay(
  context: Context,
  day: Day,
  challenges: readonly Challenge[],
  address: string,
): Promise<void> {
  const rows = await Promise.all(challenges.map(async (challenge) => ({ challenge, art: await loadArt(challenge) })));
  const rowHeight = ROWS.height / rows.length;
  drawDisk(context);
  write(context, 'Diskbox', ROWS.x, LABEL.y + 74, { size: 60, weight: 800, width: 300 });
  write(context, dayText(day), ROWS.x + ROWS.width, LABEL.y + 72, {
    size: 38,
    weight: 600,
    align: 'right',
    width: 440,
  });
  write(context, summaryOf(challenges), ROWS.x, LABEL.y + 126, { size: 34, width: ROWS.width });
  for (const [index, { challenge, art }] of rows.entries()) {
    const top = ROWS.y + index * rowHeight;
    if (index > 0) slab(context, COLOURS.line, ROWS.x, top - 1, ROWS.width, 2);
    drawRow(context, challenge, art, top + rowHeight / 2);
  }
  const footer = { size: 28, colour: COLOURS.paper, align: 'center', width: LABEL.width } as const;
  write(context, address, PICTURE.width / 2, PICTURE.height - 22, footer);
}
