import { at } from '../../../lib/numbers.ts';
import { type Entrance, pointOfSquare, type Square, sideOf, squares } from '../rules/chamber.ts';
import type { Cue } from '../rules/cues.ts';
import { type Mark, type Marks, markAt } from '../rules/marks.ts';
import { kindOf, type Ray, rayAt, seenFrom } from '../rules/rays.ts';
import type { Verdict } from '../rules/score.ts';
import type { Status } from '../rules/status.ts';
import type { Text } from '../text/index.ts';
import type { Target } from '../view/spots.ts';

export const TALLIES = ['found', 'missed', 'wrong'] as const;

export function entranceName(text: Text, size: number, entrance: Entrance): string {
  return `${text.sides[sideOf(size, entrance)]} ${(entrance % size) + 1}`;
}

export function squareName(text: Text, size: number, square: Square): string {
  const { x, y } = pointOfSquare(size, square);
  return text.square(y + 1, x + 1);
}

function rayName(text: Text, size: number, ray: Ray): string {
  const kind = kindOf(ray);
  const outcome = kind === 'exited' ? text.exitsAt(entranceName(text, size, ray.exit)) : text.outcomes[kind];
  return `${entranceName(text, size, ray.entrance)}: ${outcome}`;
}

function contentOf({ verdict, visible, shown, marks }: Status, square: Square): keyof Text['contents'] {
  const tally = TALLIES.find((one) => verdict?.[one].includes(square));
  return tally ?? ((visible?.atoms ?? shown).includes(square) ? 'atom' : markAt(marks, square));
}

/** The name of a button on the board. */
export function targetName(text: Text, status: Status, target: Target): string {
  const { size, rays } = status;
  if (target.kind === 'entrance') {
    const ray = rayAt(rays, target.entrance);
    return ray ? rayName(text, size, seenFrom(ray, target.entrance)) : entranceName(text, size, target.entrance);
  }
  const name = squareName(text, size, target.square);
  const content = contentOf(status, target.square);
  return content === 'none' ? name : `${name}: ${text.contents[content]}`;
}

export function verdictTitle(text: Text, { found, missed }: Verdict): string {
  return missed.length === 0 ? text.allFound : text.someFound(found.length, found.length + missed.length);
}

/** The board at a glance: every ray, and every guess or atom. A screen reader would have to visit each button. */
export function overview(text: Text, status: Status): string[] {
  const { size, rays } = status;
  const filled = squares(size).filter((square) => !['none', 'empty'].includes(contentOf(status, square)));
  return [
    ...rays.map((ray) => rayName(text, size, ray)),
    ...filled.map((square) => targetName(text, status, { kind: 'square', square })),
  ];
}

function markingWords(text: Text, size: number, marked: Square[], mark?: Mark): string {
  const where = marked.length === 1 ? squareName(text, size, at(marked, 0)) : text.manySquares(marked.length);
  return mark ? `${where}: ${text.contents[mark]}` : where;
}

function changeWords(text: Text, { size, marks }: Status, before: Marks): string {
  const changed = squares(size).filter((square) => marks[square] !== before[square]);
  const [mark, other] = new Set(changed.map((square) => markAt(marks, square)));
  return markingWords(text, size, changed, other ? undefined : mark);
}

/** What the live region says of a cue, which has led from the marks `before` to `status`. */
export function announcement(text: Text, cue: Cue, status: Status, before: Marks): string | undefined {
  switch (cue.kind) {
    case 'fired':
    case 'recalled':
    case 'studied':
      return rayName(text, cue.size, cue.ray);
    case 'tried':
      return entranceName(text, cue.size, cue.ray.entrance);
    case 'ticked':
    case 'unticked':
      return `${entranceName(text, cue.size, cue.ray.entrance)}: ${text.trial[cue.kind]}`;
    case 'bookmarked':
    case 'kept':
      return text.bookmark[cue.kind];
    case 'returned':
      return `${text.bookmark.returned} ${changeWords(text, status, before)}`;
    case 'marked': {
      const words = markingWords(text, cue.size, cue.squares, cue.mark);
      const isOneTooMany = status.phase === 'playing' && cue.mark === 'guess' && !status.canReveal;
      return isOneTooMany ? `${words}. ${text.tooMany(status.atomCount)}` : words;
    }
    case 'undone':
    case 'redone':
      return `${text[cue.kind]}. ${changeWords(text, status, before)}`;
    case 'revealed':
      if (status.puzzle?.kind === 'journey') return verdictTitle(text, cue.verdict);
      return `${verdictTitle(text, cue.verdict)} – ${text.sum(cue.verdict.markers, cue.verdict.penalty)}`;
    case 'hinted':
    case 'resized':
      return undefined;
  }
}
