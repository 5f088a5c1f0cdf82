import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ScreenProps } from '../../../contract/screen.ts';
import { fitGrid, type Square } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { Board } from '../../../ui/board/board.tsx';
import { useBox, useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import { Topic } from '../../../ui/teaching/help.tsx';
import { COLUMNS, ROWS } from '../rules/play.ts';
import { lightsText } from '../text/index.ts';
import type { Lights } from '../types.ts';
import styles from './screen.module.css';

function indexOf({ row, column }: Square): number {
  return row * COLUMNS + column;
}

export function Screen({ status, phase, play, scoreCard }: ScreenProps<Lights, object>): VNode {
  const text = useText(lightsText);
  const stage = useRef<HTMLDivElement>(null);
  const room = useBox(stage);
  const grid = room && fitGrid(room, COLUMNS, ROWS);
  useLook(play, grid);

  return (
    <div class={classes(layoutStyles.layout, styles.screen)}>
      <div class={layoutStyles.statusLine}>
        <Readout label={text.presses}>{status.presses}</Readout>
      </div>
      <div ref={stage} class={layoutStyles.stage} />
      {room && grid && (
        <Board
          label={text.board}
          room={room}
          grid={grid}
          disabled={phase !== 'running' || status.ending !== null}
          nameOf={(square) => text.square(square.row + 1, square.column + 1, at(status.lit, indexOf(square)))}
          namedBy={[status.lit, text]}
          onChoose={(square) => play.send({ square: indexOf(square) })}
        />
      )}
      {scoreCard}
    </div>
  );
}

export function Help(): VNode {
  const text = useText(lightsText);
  return (
    <Topic title={text.goal}>
      <p>{text.rule}</p>
    </Topic>
  );
}
