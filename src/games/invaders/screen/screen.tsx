import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ScreenProps } from '../../../contract/screen.ts';
import { fitInside } from '../../../lib/geometry.ts';
import { useBox, useCues, useLook, useTune } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Hint, useLearnt } from '../../../ui/teaching/hint.tsx';
import { FIELD } from '../rules/field.ts';
import type { Options } from '../setup/options.ts';
import { playCue } from '../sound/sounds.ts';
import { musicFor } from '../sound/tunes.ts';
import { invadersText, weekText } from '../text/index.ts';
import type { Invaders } from '../types.ts';
import { Banner } from './banner.tsx';
import { Question } from './questions.tsx';
import styles from './screen.module.css';
import { StatusLine } from './status-line.tsx';
import { DRAWER_HINT, Steering } from './steering.tsx';

export type Props = ScreenProps<Invaders, Options>;

/** The frame's corner buttons lie outside the screen, and must follow the palette too. */
function useFramePalette(inside: RefObject<Element | null>, palette: Options['palette']): void {
  useLayoutEffect(
    () => inside.current?.closest('[data-game]')?.setAttribute('data-palette', palette),
    [inside, palette],
  );
}

function FirstHint({ status: { level, week }, options: { scheme } }: Props): VNode | null {
  const { schemeHints } = useText(invadersText);
  const { drawerHint } = useText(weekText);
  const canSteer = useLearnt(`invaders/${scheme}`);
  if (canSteer && week && scheme === 'drag' && level === 2) {
    return (
      <Hint class={styles.hint} id={DRAWER_HINT}>
        {drawerHint}
      </Hint>
    );
  }
  if (level !== (week?.practice?.wave ?? 1)) return null;
  return (
    <Hint class={styles.hint} id={`invaders/${scheme}`}>
      {schemeHints[scheme]}
    </Hint>
  );
}

export function Screen(props: Props): VNode {
  const { status, options, phase, play, scoreCard } = props;
  const { scheme, palette } = options;
  const stage = useRef<HTMLDivElement>(null);
  const room = useBox(stage);
  const field = room && fitInside(room, FIELD.width, FIELD.height);
  const isAsking = status.phase === 'choosing' || status.phase === 'weekend';
  const enabled = phase !== 'paused' && !status.ending && !isAsking;
  const hasDrawer = scheme === 'drag' && status.week !== null;
  const [tune, mood] = musicFor(status);
  useCues(play, playCue);
  useTune(phase === 'running' ? tune : null, mood);
  useLook(play, field && { field, palette });
  useFramePalette(stage, palette);

  return (
    <>
      <div
        class={classes(layoutStyles.layout, styles.screen)}
        data-scheme={scheme}
        data-drawer={hasDrawer}
        data-phase={status.phase}
      >
        <Steering play={play} scheme={scheme} field={field} enabled={enabled} hasDrawer={hasDrawer} />
        <StatusLine status={status} />
        <div ref={stage} class={classes(layoutStyles.stage, styles.stage)}>
          <Banner status={status} isRunning={phase === 'running'} />
          {enabled && <FirstHint {...props} />}
        </div>
      </div>
      {isAsking && <Question key={status.phase} {...props} />}
      {scoreCard}
    </>
  );
}
