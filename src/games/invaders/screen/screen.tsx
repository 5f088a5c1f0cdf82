import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { ScreenProps } from '../../../contract/screen.ts';
import { fitInside } from '../../../lib/geometry.ts';
import { useBox, useCues, useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Hint } from '../../../ui/teaching/hint.tsx';
import { FIELD } from '../rules/field.ts';
import { POINTS_PER_SECOND } from '../rules/score.ts';
import type { Status } from '../rules/status.ts';
import type { Options } from '../setup/options.ts';
import { playCue } from '../sound/sounds.ts';
import { invadersText } from '../text/index.ts';
import type { Invaders } from '../types.ts';
import styles from './screen.module.css';
import { StatusLine } from './status-line.tsx';
import { Steering } from './steering.tsx';

export type Props = ScreenProps<Invaders, Options>;

export function Screen({ status, options, phase, play, scoreCard }: Props): VNode {
  const { scheme, palette } = options;
  const text = useText(invadersText);
  const stage = useRef<HTMLDivElement>(null);
  const room = useBox(stage);
  const field = room && fitInside(room, FIELD.width, FIELD.height);
  const enabled = phase !== 'paused' && !status.ending;
  useCues(play, playCue);
  useLook(play, field && { field, palette });

  return (
    <>
      <div class={classes(layoutStyles.layout, styles.screen)} data-scheme={scheme} data-palette={palette}>
        <Steering play={play} scheme={scheme} field={field} enabled={enabled} />
        <StatusLine status={status} />
        <div ref={stage} class={classes(layoutStyles.stage, styles.stage)}>
          <Banner status={status} />
          {enabled && status.level === 1 && (
            <Hint class={styles.hint} id={`invaders/${scheme}`}>
              {text.schemeHints[scheme]}
            </Hint>
          )}
        </div>
      </div>
      {scoreCard}
    </>
  );
}

function Banner({ status }: { status: Status }): VNode {
  const text = useText(invadersText);
  const { phase, level, secondsLeft } = status;
  return (
    <div class={styles.banner} role="status">
      {phase === 'arriving' && <b>{text.levelNumber(level)}</b>}
      {phase === 'cleared' && <b>{text.cleared}</b>}
      {phase === 'cleared' && <p>{secondsLeft > 0 ? text.bonus(secondsLeft, POINTS_PER_SECOND) : text.noBonus}</p>}
    </div>
  );
}
