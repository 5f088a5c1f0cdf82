import type { ComponentChildren, VNode } from 'preact';
import { PressButton } from '../controls/buttons.tsx';
import { useText } from '../hooks/text.ts';
import { classes } from '../layout/classes.ts';
import { uiText } from '../text/index.ts';
import styles from './lesson.module.css';

interface LessonProps {
  /** Counted from 0. */
  step: number;
  steps: number;
  /** Given once the player has done what the step asks. */
  onNext: (() => void) | null;
  onEnd(): void;
  class?: string;
  children: ComponentChildren;
}

/** What a playable lesson says at each step. The lesson itself is an ordinary game, whose origin says so. */
export function LessonCard({ step, steps, onNext, onEnd, class: place, children }: LessonProps): VNode {
  const text = useText(uiText);
  const isLast = step === steps - 1;
  return (
    <section class={classes(styles.lesson, place)} data-lesson-card>
      <h2>{text.lesson(step + 1, steps)}</h2>
      <p aria-live="polite">{children}</p>
      <div>
        <PressButton variant={isLast && onNext ? 'main' : 'plain'} onPress={onEnd}>
          {text.skipLesson}
        </PressButton>
        {!isLast && (
          <PressButton variant="main" disabled={!onNext} onPress={() => onNext?.()}>
            {text.next}
          </PressButton>
        )}
      </div>
    </section>
  );
}
