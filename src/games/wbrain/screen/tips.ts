import { useEffect } from 'preact/hooks';
import type { Zoom } from '../../../ui/board/zoom.ts';
import { learn, useLearnt } from '../../../ui/teaching/hint.tsx';
import type { Status } from '../rules/status.ts';

/** The first-run hints, each with the number of moves after which it gives way to the next. */
const UNTIL_MOVE = { combined: 1, play: 2, needs: 4, warn: 5, swipe: 6, pinch: 8 };

export type Tip = keyof typeof UNTIL_MOVE;

const idOf = (tip: Tip): string => `wbrain/${tip}`;

export function learnTip(tip: Tip): void {
  learn(idOf(tip));
}

export function useTip(
  { puzzle, moves, ending, aids }: Status,
  zoom: Zoom | null,
  isCombined: boolean,
): Tip | undefined {
  const zoomed = zoom?.zoomed === true;
  useEffect(() => {
    if (ending) learnTip('play');
    if (ending && isCombined) learnTip('combined');
    if (ending && puzzle.clues) learnTip('needs');
    if (aids.warn || (ending && puzzle.level > 0)) learnTip('warn');
    if (zoomed) learnTip('pinch');
  }, [ending, aids.warn, puzzle.level, zoomed, isCombined]);

  const isDue: Record<Tip, boolean> = {
    combined: !useLearnt(idOf('combined')) && isCombined,
    play: !useLearnt(idOf('play')),
    needs: !useLearnt(idOf('needs')) && puzzle.clues !== undefined,
    warn: !useLearnt(idOf('warn')) && puzzle.level > 0 && !puzzle.clues,
    swipe: !useLearnt(idOf('swipe')) && moves.length > 0,
    pinch: !useLearnt(idOf('pinch')) && zoom !== null,
  };
  return (Object.keys(isDue) as Tip[]).find((tip) => isDue[tip] && moves.length < UNTIL_MOVE[tip]);
}
