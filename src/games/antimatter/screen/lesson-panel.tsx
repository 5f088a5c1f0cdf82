import type { VNode } from 'preact';
import { at } from '../../../lib/numbers.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { LessonCard } from '../../../ui/teaching/lesson.tsx';
import { LESSONS } from '../rules/lessons.ts';
import { rayAt } from '../rules/rays.ts';
import type { Status } from '../rules/status.ts';
import { antimatterText } from '../text/index.ts';
import type { Target } from '../view/spots.ts';
import { RevealKey } from './keys.tsx';
import { targetName } from './names.ts';
import type { PanelProps } from './screen.tsx';

/** The entrance that a lesson is waiting for. */
export function lessonTargets({ lesson, rays }: Status): Target[] {
  const entrance = lesson === null ? null : at(LESSONS, lesson).entrance;
  return entrance === null || rayAt(rays, entrance) ? [] : [{ kind: 'entrance', entrance }];
}

export function LessonPanel({ status, play, step }: PanelProps & { step: number }): VNode {
  const text = useText(antimatterText);
  const [task, moral] = text.lessons[at(LESSONS, step).name];
  const [target] = lessonTargets(status);
  const isDone = !target && status.phase !== 'playing';
  // Steps are counted from 0, and boards from 1.
  const following = { mode: 'lesson', board: step + 2 } as const;
  const ending = status.verdict?.missed.length ? text.lessonMissed : moral;
  return (
    <>
      <LessonCard
        step={step}
        steps={LESSONS.length}
        onNext={isDone ? () => play.next(following) : null}
        onEnd={play.leave}
      >
        {isDone ? ending : task}
        {target && ` (${targetName(text, status, target)})`}
      </LessonCard>
      {status.phase === 'playing' && <RevealKey status={status} play={play} />}
    </>
  );
}
