import type { VNode } from 'preact';
import type { MenuProps, OptionsProps } from '../../../contract/screen.ts';
import { MenuItem } from '../../../ui/controls/buttons.tsx';
import { Choice, Slider, Stepper, Toggle } from '../../../ui/controls/fields.tsx';
import { SHARE } from '../../../ui/controls/icon.tsx';
import { shareLink } from '../../../ui/dialogs/share.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { FEWEST_SQUARES, LONGEST_SIDE, SHORTEST_SIDE, TOP_LEVEL } from '../rules/board.ts';
import type { Aids } from '../rules/state.ts';
import type { Options } from '../setup/options.ts';
import { wbrainText } from '../text/index.ts';
import type { WBrain } from '../types.ts';

export function MenuItems({ board }: MenuProps<WBrain, Options>): VNode | null {
  const text = useText(wbrainText);
  if (!board) return null;
  return <MenuItem icon={SHARE} name={text.shareGoal} onClick={() => shareLink(`#/wbrain?${board}`, 'WBrain')} />;
}

function shortestBeside(side: number): number {
  return Math.max(SHORTEST_SIDE, Math.ceil(FEWEST_SQUARES / side));
}

export function OptionsForm({ options, change }: OptionsProps<Options>): VNode {
  const text = useText(wbrainText).options;
  const { board, aids } = options;
  const switches = (aid: keyof Aids) => (on: boolean) => change({ aids: { ...aids, [aid]: on } });
  return (
    <>
      <Stepper
        label={text.rows}
        value={board.rows}
        least={shortestBeside(board.cols)}
        most={LONGEST_SIDE}
        onChange={(rows) => change({ board: { ...board, rows } })}
      />
      <Stepper
        label={text.cols}
        value={board.cols}
        least={shortestBeside(board.rows)}
        most={LONGEST_SIDE}
        onChange={(cols) => change({ board: { ...board, cols } })}
      />
      <Slider
        label={text.level}
        note={text.reaches[board.level]}
        value={board.level}
        least={0}
        most={TOP_LEVEL}
        onChange={(level) => change({ board: { ...board, level } })}
      />
      <p>
        <small>{text.sizeNote(FEWEST_SQUARES)}</small>
      </p>
      <Toggle label={text.clues} note={text.cluesNote} value={options.clues} onChange={(clues) => change({ clues })} />
      <Toggle label={text.warn} note={text.warnNote} value={aids.warn} onChange={switches('warn')} />
      <Choice
        label={text.grids}
        note={text.gridsNote}
        choices={text.gridChoices}
        value={options.grids}
        onChange={(grids) => change({ grids })}
      />
      <Toggle label={text.timer} value={aids.timer} onChange={switches('timer')} />
      <Toggle label={text.scores} value={aids.scores} onChange={switches('scores')} />
    </>
  );
}
