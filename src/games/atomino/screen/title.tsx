import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { combineStops, withListeners } from '../../../input/listen.ts';
import { randomSeed } from '../../../links/link.ts';
import buttonStyles from '../../../ui/controls/buttons.module.css';
import { Dialog } from '../../../ui/dialogs/dialog.tsx';
import { useLatest } from '../../../ui/hooks/observe.ts';
import { useBox, useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { learn, useLearnt } from '../../../ui/teaching/hint.tsx';
import { LEVELS } from '../rules/levels.ts';
import { MODES } from '../rules/position.ts';
import { choiceOf } from '../setup/starts.ts';
import { atominoText } from '../text/index.ts';
import { LevelChooser } from './level-chooser.tsx';
import type { Props } from './screen.tsx';
import styles from './title.module.css';

const DEMO_AFTER_MS = 8000;
const LESSON_TAKEN = 'atomino/lesson';

/** Calls `onIdle` once the title has been left alone. Someone who is tabbing through it has not left it. */
function useIdle(title: RefObject<HTMLElement | null>, enabled: boolean, onIdle: () => void): void {
  const latest = useLatest(onIdle);
  useEffect(() => {
    if (!enabled) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(() => title.current?.querySelector(':focus-visible') ?? latest.current(), DEMO_AFTER_MS);
    }

    wait();
    const stop = withListeners((options) => {
      for (const event of ['pointerdown', 'pointermove', 'keydown', 'focusin']) addEventListener(event, wait, options);
    });
    return combineStops(stop, () => clearTimeout(timer));
  }, [title, enabled, latest]);
}

export function Title({ options, phase, play }: Props): VNode {
  const text = useText(atominoText);
  const title = useRef<HTMLDivElement>(null);
  const logoElement = useRef<HTMLDivElement>(null);
  const logo = useBox(logoElement);
  const [choosing, setChoosing] = useState(false);
  const lessonTaken = useLearnt(LESSON_TAKEN);
  const abouts = { a: text.aboutLevels(options.level, LEVELS.length), b: text.aboutEndless, zen: text.aboutZen };
  const startDemo = (): void => play.send({ kind: 'startDemo', seed: randomSeed() });

  function startLesson(): void {
    learn(LESSON_TAKEN);
    play.resume({ mode: 'lesson' });
  }

  useIdle(title, phase === 'running' && !choosing, startDemo);
  useLook(
    play,
    logo && { colours: options.colours, logo, grid: null, pit: null, cursor: null, touching: false, hidden: false },
  );

  return (
    <div ref={title} class={styles.title}>
      <header>
        <div ref={logoElement} />
        <p>{text.motto}</p>
      </header>
      <div class={styles.menu}>
        {MODES.map((mode) => (
          <button
            key={mode}
            type="button"
            class={classes(buttonStyles.key, mode === options.mode && buttonStyles.main, styles.mode)}
            onClick={() => play.resume(choiceOf(mode, options))}
          >
            {text.modeName(mode)} <small>{abouts[mode]}</small>
          </button>
        ))}
        <button type="button" class={classes(buttonStyles.key, !lessonTaken && styles.new)} onClick={startLesson}>
          {text.modeName('lesson')}
        </button>
        <button type="button" class={buttonStyles.key} onClick={() => setChoosing(true)}>
          {text.chooseLevel}
        </button>
        <button type="button" class={buttonStyles.key} onClick={startDemo}>
          {text.demo}
        </button>
      </div>
      {choosing && (
        <Dialog title={text.chooseLevel} onClose={() => setChoosing(false)}>
          <LevelChooser chosen={options.level} onChoose={(level) => play.start({ mode: 'a', board: level })} />
        </Dialog>
      )}
    </div>
  );
}
