// What the working week asks at the end of a day, and of the week.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '../../../ui/controls/icon.tsx';
import { useControls } from '../../../ui/hooks/input.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { timeOf } from '../rules/calendar.ts';
import type { Answer } from '../rules/week.ts';
import { weekText } from '../text/index.ts';
import { UPGRADE_ICONS } from './icons.ts';
import styles from './questions.module.css';
import type { Props } from './screen.tsx';
import { DayStars } from './summary.tsx';

const PAD = {
  up: 'back',
  left: 'back',
  leftStickUp: 'back',
  down: 'on',
  right: 'on',
  leftStickDown: 'on',
  south: 'confirm',
} as const;

interface Option {
  name: string;
  about: string;
  icon?: string;
  answer: Answer;
}

/** An answer is picked and then confirmed, so that a thumb that is still firing cannot give one. */
export function Question({ status, phase, play }: Props): VNode {
  const text = useText(weekText);
  const heading = useRef<HTMLHeadingElement>(null);
  const [picked, setPicked] = useState<number | null>(null);
  const isWeekend = status.phase === 'weekend';
  const options: Option[] = isWeekend
    ? (['carry-on', 'clock-off'] as const).map((kind) => ({ ...text.answers[kind], answer: { kind } }))
    : (status.week?.offer ?? []).map((upgrade) => ({
        ...text.upgrades[upgrade],
        icon: UPGRADE_ICONS[upgrade],
        answer: { kind: 'choose', upgrade },
      }));
  const chosen = picked === null ? undefined : options[picked];

  function confirm(): void {
    if (chosen) play.send(chosen.answer);
  }

  useEffect(() => heading.current?.focus(), []);
  useControls({
    enabled: phase === 'running',
    pad: PAD,
    onPress(action): void {
      if (action === 'confirm') confirm();
      else setPicked(picked === null ? 0 : (picked + (action === 'on' ? 1 : options.length - 1)) % options.length);
    },
  });

  return (
    <div class={classes(styles.overlay, isWeekend ? styles.weekend : styles.dayEnd)}>
      <section class={styles.panel}>
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {isWeekend ? text.weekend : text.dayDone(text.days[timeOf(status.level).day] ?? '')}
          </h2>
          <DayStars status={status} />
        </header>
        <fieldset class={styles.options}>
          <legend class={isWeekend ? 'unseen' : undefined}>{isWeekend ? text.whatNow : text.pickUpgrade}</legend>
          {options.map(({ name, about, icon }, index) => (
            <label key={name}>
              <input type="radio" name="answer" checked={picked === index} onChange={() => setPicked(index)} />
              {icon && <Icon path={icon} />}
              <span>
                <b>{name}</b> <small>{about}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <button type="button" class={classes('button', styles.confirm)} disabled={!chosen} onClick={confirm}>
          {text.confirm}
        </button>
      </section>
    </div>
  );
}
