// First-run tips: each is shown until the player has done what it tells of.
import { useEffect } from 'preact/hooks';
import { useText } from '../../../ui/hooks/text.ts';
import { learn, useLearnt } from '../../../ui/teaching/hint.tsx';
import { deadHands, SQUARES } from '../rules/board.ts';
import type { Status } from '../rules/status.ts';
import { atominoText, type Text } from '../text/index.ts';

type Tip = keyof Text['tips'];

/** With this many atoms waiting, it is time to say what a full pit means. */
const FILLING_PIT = 3;

export function learnTip(tip: Tip): void {
  learn(`atomino/${tip}`);
}

/** A tip about something that passes is learnt once that has come and gone. */
function usePassingTip(tip: Tip, applies: boolean): Tip | false {
  const isShown = !useLearnt(`atomino/${tip}`) && applies;
  useEffect(() => (isShown ? () => learnTip(tip) : undefined), [tip, isShown]);
  return isShown && tip;
}

/** `mayRotate`: a finger rests on a square that offers a choice of bonds. */
export function useTip(status: Status, isActive: boolean, mayRotate: boolean): string | undefined {
  const { tips } = useText(atominoText);
  const { moves, pit, clock, board, puzzle } = status;
  // The journey teaches all this in its own time.
  const isOpen = isActive && !puzzle;
  const candidates = [
    !useLearnt('atomino/rotate') && isActive && mayRotate && 'rotate',
    !useLearnt('atomino/aim') && isOpen && moves === 0 && 'aim',
    usePassingTip('pit', isOpen && clock === 'race' && pit.length >= FILLING_PIT),
    usePassingTip('joker', isOpen && pit[0] === 'joker'),
    usePassingTip('dead', isOpen && SQUARES.some((square) => deadHands(board, square) > 0)),
  ] as const;
  const tip = candidates.find((candidate) => candidate !== false);
  return tip && tips[tip];
}
