import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { fitInside } from '../../../engine/geometry.ts';
import { range } from '../../../engine/numbers.ts';
import type { ScreenProps } from '../../../ui/disk.ts';
import { Hint } from '../../../ui/hint.tsx';
import { Readout } from '../../../ui/readout.tsx';
import { useBox, useLook } from '../../../ui/screen-hooks.ts';
import { useText } from '../../../ui/text.ts';
import type { Options } from '../options.ts';
import { FIELD } from '../rules/field.ts';
import { POINTS_PER_SECOND } from '../rules/score.ts';
import type { Status } from '../rules/status.ts';
import type { Invaders } from '../shapes.ts';
import { invadersText } from '../text.ts';
import { Steering } from './steering.tsx';
import './screen.css';

export function Screen({ status, options, phase, play }: ScreenProps<Invaders, Options>): VNode {
  const { scheme, palette } = options;
  const text = useText(invadersText);
  const stage = useRef<HTMLDivElement>(null);
  const room = useBox(stage);
  const field = room && fitInside(room, FIELD.width, FIELD.height);
  const enabled = phase !== 'paused' && !status.over;
  useLook(play, field && { field, palette });

  return (
    <div class="layout invaders" data-scheme={scheme} data-palette={palette}>
      <Steering play={play} scheme={scheme} field={field} enabled={enabled} />
      <div class="status-line">
        <Readout label={text.score}>{status.score}</Readout>
        <Readout label={text.level}>{status.level}</Readout>
        <Readout label={text.time}>{status.secondsLeft}</Readout>
        <Readout label={text.lives}>
          <Lives count={status.lives} />
        </Readout>
      </div>
      <div ref={stage} class="stage">
        <Banner status={status} />
        {enabled && status.level === 1 && <Hint id={`invaders/${scheme}`}>{text.schemeHints[scheme]}</Hint>}
      </div>
    </div>
  );
}

function Lives({ count }: { count: number }): VNode {
  return (
    <span class="invaders-lives">
      <span class="unseen">{count}</span>
      {range(count).map((life) => (
        <svg key={life} viewBox="0 0 12 12" aria-hidden="true">
          <path d="M5 1h2v3.2q2 .5 2.2 2.8H11l1 2v2H0V9l1-2h1.8Q3 4.7 5 4.2z" />
        </svg>
      ))}
    </span>
  );
}

function Banner({ status }: { status: Status }): VNode {
  const text = useText(invadersText);
  const { phase, level, secondsLeft } = status;
  return (
    <div class="invaders-banner" role="status">
      {phase === 'arriving' && <b>{text.levelNumber(level)}</b>}
      {phase === 'cleared' && <b>{text.cleared}</b>}
      {phase === 'cleared' && <p>{secondsLeft > 0 ? text.bonus(secondsLeft, POINTS_PER_SECOND) : text.noBonus}</p>}
    </div>
  );
}
