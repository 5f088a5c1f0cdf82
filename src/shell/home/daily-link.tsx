import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useText } from '../../i18n/language.ts';
import { CALENDAR, Icon, RIGHT } from '../../ui/controls/icon.tsx';
import { shellText } from '../text.ts';

/** The player's records are no part of the first screen, so what they say is filled in afterwards. */
export function DailyLink(): VNode {
  const text = useText(shellText);
  const [loaded, setLoaded] = useState<{ DailyNote: FunctionComponent }>();

  useEffect(() => {
    import('./daily-note.tsx').then(setLoaded, console.error);
  }, []);

  return (
    <a class="daily-link" href="#/daily">
      <Icon path={CALENDAR} />
      <span>
        <b>{text.daily}</b> <small>{loaded ? <loaded.DailyNote /> : text.dailyInvitation}</small>
      </span>
      <Icon path={RIGHT} />
    </a>
  );
}
