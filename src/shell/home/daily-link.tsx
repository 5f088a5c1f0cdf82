import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withText } from '../../i18n/catalogue.ts';
import { CALENDAR, Icon, RIGHT } from '../../ui/controls/icon.tsx';
import { useText } from '../../ui/hooks/text.ts';
import styles from './home.module.css';
import { homeText } from './text/index.ts';

/** The player's records are no part of the first screen, so what they say is filled in afterwards. */
export function DailyLink(): VNode {
  const text = useText(homeText);
  const [loaded, setLoaded] = useState<{ DailyNote: FunctionComponent }>();

  useEffect(() => {
    withText(import('./notes.tsx')).then(setLoaded, console.error);
  }, []);

  return (
    <a class={styles.dailyLink} href="#/daily">
      <Icon path={CALENDAR} />
      <span>
        <b>{text.daily}</b> <small>{loaded ? <loaded.DailyNote /> : text.dailyInvitation}</small>
      </span>
      <Icon path={RIGHT} />
    </a>
  );
}
