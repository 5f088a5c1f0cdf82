import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Square } from '../../../lib/geometry.ts';
import { Board } from '../../../ui/board/board.tsx';
import { useBox, useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Hint, learn } from '../../../ui/teaching/hint.tsx';
import { COLUMNS } from '../rules/board.ts';
import { canPlace, choicesAt } from '../rules/move.ts';
import { currentPiece } from '../rules/pit.ts';
import { takesMoves } from '../rules/position.ts';
import { atominoText } from '../text/index.ts';
import { Briefing } from './briefing.tsx';
import { Commentary } from './commentary.tsx';
import { AIM_HINT, ROTATE_HINT, rotateByGesture, useShortcuts } from './controls.ts';
import { layOut } from './layout.ts';
import { freeHandsWords, previewWords, squareName, taskLine } from './names.ts';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';
import { StatusLine } from './status-line.tsx';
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
  const { board, showing, stage } = status;
  const text = useText(atominoText);
  const screen = useRef<HTMLDivElement>(null);
  const stageElement = useRef<HTMLDivElement>(null);
  const stageBox = useBox(stageElement);
  const [aim, setAim] = useState<Aim | null>(null);

  const layout = stageBox && layOut(stageBox);
  const active = phase === 'running' && showing !== 'demo' && takesMoves(status);
  const cursor = active && aim ? aim.square : null;
  const touching = active && aim?.touching === true;
  const hidden = phase === 'paused' && status.clock === 'race' && status.begun;
  const choices = cursor !== null && canPlace(board, cursor) ? choicesAt(board, cursor, currentPiece(status)) : [];
  const [place, task] = taskLine(status, text);

  function choose(square: Square): void {
    play.send({ kind: 'place', square: indexOf(square) });
    learn(AIM_HINT);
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
      data-touching={touching}
    >
      <StatusLine status={status} />
      {showing !== 'lesson' && (
        <p class={styles.task} aria-live="polite" data-clearing={stage?.left === 0}>
          <b>{place}</b> <span>{task}</span>
        </p>
      )}
      <div ref={stageElement} class={layoutStyles.stage}>
        <p class="unseen">{text.pit(status.pit.map(text.piece).join(', '))}</p>
        <p class="unseen">{freeHandsWords(board, text)}</p>
        {layout && showing !== 'demo' && (
          <Board
            label={text.board}
            room={layout.board}
            grid={layout.grid}
            disabled={!active}
            nameOf={(square) => squareName(board, indexOf(square), text)}
            describe={(square) => previewWords(status, indexOf(square), text)}
            namedBy={[status, text]}
            onAim={(square, by) => setAim(square && { square: indexOf(square), touching: by === 'finger' })}
            onChoose={choose}
            onSecondFinger={() => rotateByGesture(props)}
          />
        )}
        {stage && status.phase === 'cleared' && <Briefing level={stage.level + 1} />}
        {active && showing === 'game' && status.moves === 0 && !touching && (
          <Hint class={styles.hint} id={AIM_HINT}>
            {text.aimHint}
          </Hint>
        )}
        {touching && choices.length > 1 && (
          <Hint class={styles.hint} id={ROTATE_HINT}>
            {text.rotateHint}
          </Hint>
        )}
      </div>
      <div class={classes(layoutStyles.tray, styles.tray)}>
        <Tray {...props} />
      </div>
      <Commentary {...props} cursor={cursor} />
    </div>
  );
}
