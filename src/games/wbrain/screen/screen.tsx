import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ScreenProps } from '../../../contract/screen.ts';
import type { Square as Cell, Grid } from '../../../lib/geometry.ts';
import { at } from '../../../lib/numbers.ts';
import { Board } from '../../../ui/board/board.tsx';
import { viewKey } from '../../../ui/board/stored-view.ts';
import { useZoom } from '../../../ui/board/zoom.ts';
import { useControls, useGestures } from '../../../ui/hooks/input.ts';
import { useKeys } from '../../../ui/hooks/keymap.ts';
import { useBox, useCues, useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { useCommentary } from '../../../ui/layout/announcer.tsx';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import type { Square } from '../rules/board.ts';
import { placeOf } from '../rules/board.ts';
import type { Options } from '../setup/options.ts';
import { playCue } from '../sound/sounds.ts';
import { wbrainText } from '../text/index.ts';
import type { WBrain } from '../types.ts';
import { runCommand } from './commands.ts';
import { keymap, PAD } from './keymap.ts';
import { isWide, layOut } from './layout.ts';
import { commentOn, descriptionOf, squareSpokenOf } from './messages.ts';
import { Note } from './note.tsx';
import styles from './screen.module.css';
import { StatusLine } from './status-line.tsx';
import { learnTip } from './tips.ts';
import { Tray } from './tray.tsx';

export type Props = ScreenProps<WBrain, Options>;

/** Squares smaller than this, in CSS pixels, can be zoomed. */
const SMALL_CELL = 40;

interface Aim {
  square: Square;
  by: 'finger' | 'pointer';
}

export function Screen(props: Props): VNode {
  const { status, options, phase, play } = props;
  const { puzzle, grid, solved } = status;
  const text = useText(wbrainText);
  const whole = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [aimed, setAimed] = useState<Aim | null>(null);
  const [commentary] = useCommentary(play, (cue) => commentOn(cue, status, text));

  const stageBox = useBox(stage);
  const layout = stageBox && layOut(stageBox, puzzle, options.grids, isWide(stageBox, puzzle));
  const zoom = useZoom(viewKey('wbrain', props), layout?.play ?? null, layout?.room ?? null);
  const usefulZoom = layout && (layout.play.cell < SMALL_CELL || zoom.zoomed) ? zoom : null;
  const running = phase === 'running';
  const aim = running && !solved && aimed && aimed.square < grid.length ? aimed : null;
  const squareOf = ({ row, column }: Cell): Square => row * puzzle.cols + column;
  const spoken = squareSpokenOf(status);
  const spokenOf = spoken === null ? [] : [{ row: Math.floor(spoken / puzzle.cols), column: spoken % puzzle.cols }];
  // A mouse or the focus rests on some square all the time, and must not crowd out the news.
  const previewed = aim && (aim.by === 'finger' || (status.aids.warn && !status.hint && status.flagged.length === 0));

  useLook(
    play,
    layout &&
      zoom.grid &&
      zoom.room && { play: zoom.grid, clip: zoom.room, goal: layout.goal, aim: aim?.square ?? null },
  );
  useCues(play, playCue);
  useAids(props);
  useCues(play, ({ kind }) => {
    if (kind === 'hinted') zoom.reveal(spokenOf);
    else if (kind === 'solved' && zoom.zoomed) zoom.toggle();
  });
  useControls({
    enabled: running,
    keys: useKeys(keymap),
    pad: PAD,
    onPress: (command) => runCommand(command, status, play),
  });
  useGestures(whole, {
    swipe(direction, from): void {
      // The squares are buttons too.
      const isOnButton = document.elementFromPoint(from.x, from.y)?.closest('button');
      if (!running || isOnButton || direction === 'up' || direction === 'down') return;
      learnTip('swipe');
      runCommand(direction === 'left' ? 'undo' : 'redo', status, play);
    },
  });

  return (
    <div ref={whole} class={classes(layoutStyles.layout, styles.screen)} data-lesson={status.stage !== null}>
      <StatusLine {...props} />
      <div ref={stage} class={layoutStyles.stage}>
        {layout?.goal && (
          <span class={styles.caption} aria-hidden="true" style={captionOver(layout.goal)}>
            {text.goal}
          </span>
        )}
        {zoom.room && zoom.grid && (
          <Board
            label={text.playGrid}
            room={zoom.room}
            grid={zoom.grid}
            zoom={usefulZoom ?? undefined}
            disabled={!running || solved}
            nameOf={(cell) => text.square(placeOf(puzzle, squareOf(cell)), at(grid, squareOf(cell)))}
            describe={(cell) => descriptionOf(status, squareOf(cell), text)}
            namedBy={[status, text]}
            spokenOf={spokenOf}
            onAim={(cell, by) => setAimed(cell && { square: squareOf(cell), by })}
            onChoose={(cell) => play.send({ kind: 'play', square: squareOf(cell) })}
          />
        )}
      </div>
      <Note {...props} aim={previewed ? aim.square : null} zoom={usefulZoom} />
      <Tray {...props} />
      {commentary}
    </div>
  );
}

function captionOver({ x, y, cell, columns }: Grid): Record<string, string> {
  return { left: `${x + (cell * columns) / 2}px`, top: `${y}px` };
}

/** The rules learn of the aids that are chosen. */
function useAids({ status, options, phase, play }: Props): void {
  // Only in play, so that trying a switch while the grids are hidden marks no game.
  const isBehind = phase === 'running' && JSON.stringify(options.aids) !== JSON.stringify(status.aids);
  useLayoutEffect(() => {
    if (isBehind) play.adjust({ kind: 'aids', aids: options.aids });
  }, [isBehind, options.aids, play]);
}
