import type { RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { combineStops, withListeners } from '../../../input/listen.ts';
import { randomSeed } from '../../../links/link.ts';
import { journeyToResume } from '../../../storage/stars.ts';
import buttonStyles from '../../../ui/controls/buttons.module.css';
import { useLatest } from '../../../ui/hooks/observe.ts';
import { useBox, useLook } from '../../../ui/hooks/screen.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { uiText } from '../../../ui/text/index.ts';
import { JOURNEY } from '../rules/journey.ts';
import { choiceOf } from '../setup/starts.ts';
import { atominoText, type Text } from '../text/index.ts';
import { aboutMode } from './modes.tsx';
import type { Props } from './screen.tsx';
import styles from './title.module.css';

const DEMO_AFTER_MS = 8000;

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

/** The one thing that the title suggests. */
interface Suggestion {
  name(): string;
  about(): string;
  start(): void;
}

/** A game in progress; else the journey, for a newcomer and whoever is on it; else the mode last played. */
async function suggest({ options, play }: Props): Promise<Suggestion> {
  const [latest, board] = await Promise.all([play.latest(), journeyToResume('atomino', JOURNEY.length)]);
  const text = (): Text => atominoText.current;
  if (latest) return { name: () => text().resume, about: () => latest.title, start: latest.resume };
  if (board) {
    return {
      name: () => (board === 1 ? text().begin : text().resume),
      about: () => (board === 1 ? text().aboutJourney : `${uiText.current.journey} · ${uiText.current.board(board)}`),
      start: () => play.resume({ mode: 'journey', board }),
    };
  }
  return {
    name: () => text().modeName(options.mode),
    about: () => aboutMode(options.mode, options, text()),
    start: () => play.resume(choiceOf(options.mode, options)),
  };
}

export function Title(props: Props): VNode {
  const { options, phase, play } = props;
  const text = useText(atominoText);
  const { modes, yourGames } = useText(uiText);
  const title = useRef<HTMLDivElement>(null);
  const logoElement = useRef<HTMLDivElement>(null);
  const logo = useBox(logoElement);
  const [suggestion, setSuggestion] = useState<Suggestion | null>(null);
  const startDemo = (): void => play.send({ kind: 'startDemo', seed: randomSeed() });

  // Again after each sheet, as a game can be deleted there.
  useEffect(() => void suggest(props).then(setSuggestion), [phase]);
  useIdle(title, phase === 'running', startDemo);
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
        {suggestion && (
          <button
            type="button"
            class={classes(buttonStyles.key, buttonStyles.main, styles.first)}
            onClick={suggestion.start}
          >
            {suggestion.name()} <small>{suggestion.about()}</small>
          </button>
        )}
        <button type="button" class={classes(buttonStyles.key, styles.modes)} onClick={() => play.open('modes')}>
          {modes} <small>{text.aboutModes}</small>
        </button>
        <button type="button" class={buttonStyles.key} onClick={() => play.open('games')}>
          {yourGames}
        </button>
        <button type="button" class={buttonStyles.key} onClick={startDemo}>
          {text.demo}
        </button>
      </div>
    </div>
  );
}
