import type { VNode } from 'preact';
import { at } from '../../../engine/numbers.ts';
import { LessonCard } from '../../../ui/lesson.tsx';
import { useText } from '../../../ui/text.ts';
import { dealLesson } from '../deals.ts';
import { LESSONS } from '../rules/lessons.ts';
import { rayAt } from '../rules/rays.ts';
import type { Status } from '../rules/status.ts';
import type { Target } from '../spots.ts';
import { antimatterText } from '../text.ts';
import { RevealKey } from './keys.tsx';
import { targetName } from './names.ts';
import type { PanelProps } from './props.ts';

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
  const ending = status.verdict?.missed.length ? text.lessonMissed : moral;
  return (
    <>
      <LessonCard
        step={step}
        steps={LESSONS.length}
        onNext={isDone ? () => play.start(dealLesson(step + 1)) : null}
        onEnd={play.leave}
      >
        {isDone ? ending : task}
        {target && ` (${targetName(text, status, target)})`}
      </LessonCard>
      {status.phase === 'playing' && <RevealKey status={status} play={play} />}
    </>
  );
}
