import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Square } from '../../../lib/geometry.ts';
import { Board } from '../../../ui/board/board.tsx';
import { useBox, useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { COLUMNS, extentOf } from '../rules/board.ts';
import { canPlace, choicesAt } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import { isUntimed, takesMoves } from '../rules/position.ts';
import { atominoText } from '../text/index.ts';
import { Commentary } from './commentary.tsx';
import { rotateByGesture, useShortcuts } from './controls.ts';
import { layOut } from './layout.ts';
import { freeHandsWords, moleculesWords, squareName, squareWords } from './names.ts';
import { Note } from './note.tsx';
import { ResultCard } from './results.tsx';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';
import { StatusLine } from './status-line.tsx';
import { learnTip, useTip } from './tips.ts';
import { Tray } from './tray.tsx';

interface Aim {
  square: number;
  touching: boolean;
}

function indexOf({ row, column }: Square): number {
  return row * COLUMNS + column;
}

export function Playing(props: Props): VNode {
  const { status, options, phase, play } = props;
  const { board, showing } = status;
  const text = useText(atominoText);
  const screen = useRef<HTMLDivElement>(null);
  const stageElement = useRef<HTMLDivElement>(null);
  const stageBox = useBox(stageElement);
  const [aim, setAim] = useState<Aim | null>(null);

  const layout = stageBox && layOut(stageBox, extentOf(board));
  const active = phase === 'running' && showing !== 'demo' && takesMoves(status);
  const cursor = active && aim ? aim.square : null;
  const touching = active && aim?.touching === true;
  const hidden = phase === 'paused' && status.clock === 'race' && status.begun;
  const choices = cursor !== null && canPlace(board, cursor) ? choicesAt(board, cursor, currentPiece(status)) : [];
  const tip = useTip(status, active, touching && choices.length > 1);

  function choose(square: Square): void {
    play.send({ kind: 'place', square: indexOf(square) });
    if (!status.puzzle) learnTip('aim');
  }

  useShortcuts(screen, props);
  useLook(
    play,
    layout && { colours: options.colours, logo: null, grid: layout.grid, pit: layout.pit, cursor, touching, hidden },
  );

  return (
    <div
      ref={screen}
      class={classes(layoutStyles.layout, styles.screen)}
      data-showing={showing}
      data-phase={phase}
      data-untimed={isUntimed(status.mode)}
    >
      <StatusLine status={status} />
      <Note status={status} tip={tip} />
      <div ref={stageElement} class={layoutStyles.stage}>
        <p class="unseen">{text.pit(status.pit.map(text.piece).join(', '))}</p>
        <p class="unseen">{freeHandsWords(board, text)}</p>
        <p class="unseen">{moleculesWords(status, text)}</p>
        {layout && showing !== 'demo' && (
          <Board
            label={text.board}
            room={layout.board}
            grid={layout.grid}
            disabled={!active}
            nameOf={(square) => squareName(board, indexOf(square), text)}
            describe={(square) => squareWords(status, indexOf(square), text)}
            namedBy={[status, text]}
            onAim={(square, by) => setAim(square && { square: indexOf(square), touching: by === 'finger' })}
            onChoose={choose}
            onSecondFinger={() => rotateByGesture(props)}
          />
        )}
        {layout && <ResultCard status={status} middle={layout.board.x + layout.board.width / 2 - stageBox.x} />}
      </div>
      <div class={classes(layoutStyles.tray, styles.tray)}>
        <Tray {...props} />
      </div>
      <Commentary {...props} cursor={cursor} />
    </div>
  );
}
