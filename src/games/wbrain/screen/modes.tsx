import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { nextBoard, starsOf } from '../../../storage/stars.ts';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { BoardChooser, ModeButton, ModeList } from '../../../ui/modes/mode-list.tsx';
import { uiText } from '../../../ui/text/index.ts';
import { BOARDS_PER_CHAPTER, CHAPTERS, ideaOf, JOURNEY_BOARDS } from '../rules/journey.ts';
import type { Options } from '../setup/options.ts';
import { wbrainText } from '../text/index.ts';
import type { WBrain } from '../types.ts';

export function Modes({ status, play }: MenuProps<WBrain, Options>): VNode {
  const text = useText(wbrainText);
  const { journey, board: boardName } = useText(uiText);
  const next = nextBoard(useStored(starsOf('wbrain')), 'journey', JOURNEY_BOARDS);
  const onward = status.solved ? next : (status.journey ?? next);
  return (
    <>
      <ModeList>
        {onward && (
          <ModeButton
            name={journey}
            about={`${boardName(onward)} · ${text.ideas[ideaOf(onward)].name}`}
            onChoose={() => play.resume({ mode: 'journey', board: onward })}
          />
        )}
        <ModeButton
          name={text.keys.freePlay}
          about={text.aboutFreePlay}
          onChoose={() => play.resume({ mode: 'main' })}
        />
      </ModeList>
      <BoardChooser
        game="wbrain"
        mode="journey"
        title={text.keys.modes}
        about={text.journey.aboutStars}
        chapters={CHAPTERS.map(({ idea }) => ({ ...text.ideas[idea], boards: BOARDS_PER_CHAPTER }))}
        current={onward}
        onChoose={(board) => play.resume({ mode: 'journey', board })}
      />
    </>
  );
}
