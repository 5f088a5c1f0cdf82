import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { combineStops, withListeners } from '../../../input/listen.ts';
import { useLatest } from '../../../ui/hooks/observe.ts';
import { useBox, useLook } from '../../../ui/hooks/screen.ts';
import type { Props } from './screen.tsx';
import styles from './title.module.css';

const DEMO_AFTER_MS = 15_000;

/** Calls `onIdle` once the title has been left alone. Someone who is tabbing through it, or reading a sheet, has not left it. */
function useIdle(onIdle: () => void): void {
  const latest = useLatest(onIdle);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function check(): void {
      if (!document.hidden && !document.querySelector(':focus-visible, dialog')) latest.current();
    }

    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(check, DEMO_AFTER_MS);
    }

    wait();
    const stop = withListeners((options) => {
      for (const event of ['pointerdown', 'pointermove', 'keydown', 'focusin']) addEventListener(event, wait, options);
    });
    return combineStops(stop, () => clearTimeout(timer));
  }, [latest]);
}

/** The molecule that spells the name, behind the title card. */
export function Title({ options, play }: Props): VNode {
  const logoElement = useRef<HTMLDivElement>(null);
  const logo = useBox(logoElement);
  useIdle(() => play.start({ mode: 'demo' }));
  useLook(
    play,
    logo && { colours: options.colours, logo, grid: null, pit: null, cursor: null, touching: false, hidden: false },
  );
  return <div ref={logoElement} class={styles.logo} />;
}
