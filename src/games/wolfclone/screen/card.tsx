import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useControls } from '../../../ui/hooks/input.ts';
import styles from './card.module.css';

/** Lets thumbs that are still playing come off the glass, or off the gamepad. */
const DELAY_MS = 900;
const PAD = { south: 'main' } as const;

export interface Offer {
  name: string;
  run(): void;
}

interface CardProps {
  overline?: string;
  title: string;
  /** The first has the focus, and answers the gamepad. */
  offers: [Offer, ...Offer[]];
  delayed?: boolean;
  /** Sideways, it has a second column for choices. */
  wide?: boolean;
  children?: ComponentChildren;
}

/** What lies over the view between spells of play. */
export function Card({ overline, title, offers, delayed = false, wide = false, children }: CardProps): VNode | null {
  const [main, ...others] = offers;
  const [isSettled, setSettled] = useState(false);
  const isShown = isSettled || !delayed;
  const mainButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isShown) mainButton.current?.focus({ preventScroll: true });
  }, [isShown]);
  useControls({ enabled: isSettled, pad: PAD, onPress: main.run });
  if (!isShown) return null;

  return (
    <div class={styles.veil} data-wide={wide}>
      <section class={styles.card} aria-label={title}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must be scrollable by keyboard */}
        <div class={styles.body} tabIndex={0}>
          <header>
            {overline && <small>{overline}</small>}
            <h2>{title}</h2>
          </header>
          {children}
        </div>
        <footer>
          <button ref={mainButton} type="button" class="button main" onClick={main.run}>
            {main.name}
          </button>
          {others.map(({ name, run }) => (
            <button key={name} type="button" class="button" onClick={run}>
              {name}
            </button>
          ))}
        </footer>
      </section>
    </div>
  );
}
