import type { VNode } from 'preact';
import type { OptionsProps } from '../../ui/disk.ts';
import { Choice, Slider, Stepper, Toggle } from '../../ui/fields.tsx';
import { useText } from '../../ui/text.ts';
import type { Options } from './options.ts';
import { FEWEST_SQUARES, LONGEST_SIDE, SHORTEST_SIDE, TOP_LEVEL } from './rules/board.ts';
import type { Aids } from './rules/state.ts';
import { text } from './text/text.ts';

function shortestBeside(side: number): number {
  return Math.max(SHORTEST_SIDE, Math.ceil(FEWEST_SQUARES / side));
}

export function OptionsForm({ options, change }: OptionsProps<Options>): VNode {
  const words = useText(text).options;
  const { board, aids } = options;
  const switches = (aid: keyof Aids) => (on: boolean) => change({ aids: { ...aids, [aid]: on } });
  return (
    <>
      <Stepper
        label={words.rows}
        value={board.rows}
        least={shortestBeside(board.cols)}
        most={LONGEST_SIDE}
        onChange={(rows) => change({ board: { ...board, rows } })}
      />
      <Stepper
        label={words.cols}
        value={board.cols}
        least={shortestBeside(board.rows)}
        most={LONGEST_SIDE}
        onChange={(cols) => change({ board: { ...board, cols } })}
      />
      <Slider
        label={words.level}
        note={words.reaches[board.level]}
        value={board.level}
        least={0}
        most={TOP_LEVEL}
        onChange={(level) => change({ board: { ...board, level } })}
      />
      <p>
        <small>{words.sizeNote(FEWEST_SQUARES)}</small>
      </p>
      <Toggle label={words.warn} note={words.warnNote} value={aids.warn} onChange={switches('warn')} />
      <Choice
        label={words.grids}
        note={words.gridsNote}
        choices={words.gridChoices}
        value={options.grids}
        onChange={(grids) => change({ grids })}
      />
      <Toggle label={words.timer} value={aids.timer} onChange={switches('timer')} />
      <Toggle label={words.scores} value={aids.scores} onChange={switches('scores')} />
    </>
  );
}
