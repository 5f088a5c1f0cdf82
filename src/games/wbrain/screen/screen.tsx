import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ScreenProps } from '../../../contract/screen.ts';
import type { Square as Cell, Grid } from '../../../lib/geometry.ts';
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
import { colOf, rowOf, type Square } from '../rules/board.ts';
import { decisionOf } from '../rules/hint.ts';
import type { Options } from '../setup/options.ts';
import { playCue } from '../sound/sounds.ts';
import { wbrainText } from '../text/index.ts';
import type { Look, WBrain } from '../types.ts';
import { adviceOn, type CommandContext, runCommand } from './commands.ts';
import { keymap, PAD } from './keymap.ts';
import { isWide, layOut } from './layout.ts';
import { commentOn, descriptionOf, nameOf, squaresSpokenOf } from './messages.ts';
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
  const [tool, setTool] = useState<Look['tool']>('play');
  const context: CommandContext = { status, play, switchTool: () => setTool(tool === 'play' ? 'aside' : 'play') };
  const [commentary] = useCommentary(play, (cue) => commentOn(cue, status, text));

  const stageBox = useBox(stage);
  const layout = stageBox && layOut(stageBox, puzzle, options.grids, isWide(stageBox, puzzle));
  const zoom = useZoom(viewKey('wbrain', props), layout?.play ?? null, layout?.room ?? null);
  const usefulZoom = layout && (layout.play.cell < SMALL_CELL || zoom.zoomed) ? zoom : null;
  const running = phase === 'running';
  const aim = running && !solved && aimed && aimed.square < grid.length ? aimed : null;
  const squareOf = ({ row, column }: Cell): Square => row * puzzle.cols + column;
  const spokenOf = squaresSpokenOf(status).map((one) => ({ row: rowOf(puzzle, one), column: colOf(puzzle, one) }));
  // A mouse or the focus rests on some square all the time, and must not crowd out the news.
  const isQuiet = !status.hint && !status.canPlayOut && status.flagged.length === 0;
  const previewed =
    aim && !status.guided && (aim.by === 'finger' || (status.journey === null && status.warns && isQuiet));

  useLook(
    play,
    layout &&
      zoom.grid &&
      zoom.room && { play: zoom.grid, clip: zoom.room, goal: layout.goal, aim: aim?.square ?? null, tool },
  );
  useCues(play, playCue);
  useAids(props);
  useChecks(props);
  useCues(play, ({ kind }) => {
    if (kind === 'hinted') zoom.reveal(spokenOf);
    if (kind === 'solved' && zoom.zoomed) zoom.toggle();
    if (kind === 'solved' || kind === 'playedOut') setTool('play');
  });
  useControls({
    enabled: running,
    keys: useKeys(keymap),
    pad: PAD,
    onPress: (command) => runCommand(command, context),
  });
  useGestures(whole, {
    swipe(direction, from): void {
      // The squares are buttons too.
      const isOnButton = document.elementFromPoint(from.x, from.y)?.closest('button');
      if (!running || isOnButton || direction === 'up' || direction === 'down') return;
      learnTip('swipe');
      runCommand(direction === 'left' ? 'undo' : 'redo', context);
    },
  });

  /** The square that a hint has just named does what the hint says, whichever tool is in hand. */
  function choose(square: Square): void {
    const asked = status.hint?.shown === 'move' ? decisionOf(status.hint.finding) : null;
    play.send({ kind: asked?.square === square ? asked.action : tool, square });
  }

  return (
    <div ref={whole} class={classes(layoutStyles.layout, styles.screen)}>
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
            nameOf={(cell) => nameOf(status, squareOf(cell), text)}
            describe={(cell) => descriptionOf(status, squareOf(cell), text)}
            namedBy={[status, text]}
            spokenOf={spokenOf}
            onAim={(cell, by) => setAimed(cell && { square: squareOf(cell), by })}
            onChoose={(cell) => choose(squareOf(cell))}
          />
        )}
      </div>
      <Note
        {...props}
        context={context}
        tool={tool}
        aim={previewed ? aim.square : null}
        zoom={usefulZoom}
        isCombined={layout?.goal === null}
      />
      <Tray context={context} tool={tool} isShared={props.board !== undefined} nextDaily={props.nextDaily} />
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

/** Has each position searched for a fault, when the rules ask for that. */
function useChecks({ status, phase, play }: Props): void {
  const wanted = phase === 'running' && status.wantsCheck && JSON.stringify([status.moves, status.aside]);
  useEffect(() => {
    if (wanted) adviceOn(status).then((advice) => advice && play.adjust({ kind: 'check', advice }));
  }, [wanted]);
}
