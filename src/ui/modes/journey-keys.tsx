import type { VNode } from 'preact';
import type { GameTypes } from '../../contract/game.ts';
import type { Play } from '../../contract/screen.ts';
import { Key } from '../controls/buttons.tsx';
import { AGAIN, MAP, RIGHT } from '../controls/icon.tsx';
import { useText } from '../hooks/text.ts';
import { uiText } from '../text/index.ts';

interface JourneyKeysProps<G extends GameTypes> {
  play: Play<G>;
  board: number;
  boards: number;
  /** A board that was not solved offers itself again first. */
  isSolved: boolean;
}

/** The ways on from a finished board of a journey, as keys for the game's own tray. */
export function JourneyKeys<G extends GameTypes>({ play, board, boards, isSolved }: JourneyKeysProps<G>): VNode {
  const text = useText(uiText);
  const isLast = board === boards;
  return (
    <>
      <Key icon={AGAIN} name={text.tryAgain} variant={isSolved ? 'plain' : 'main'} onPress={play.restart} />
      <Key
        icon={MAP}
        name={text.modes}
        variant={isSolved && isLast ? 'main' : 'plain'}
        onPress={() => play.open('modes')}
      />
      {!isLast && (
        <Key
          icon={RIGHT}
          name={text.nextBoard}
          variant={isSolved ? 'main' : 'plain'}
          onPress={() => play.resume({ mode: 'journey', board: board + 1 })}
        />
      )}
    </>
  );
}
