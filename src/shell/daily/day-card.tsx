import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Day } from '../../lib/days.ts';
import { Icon, SHARE } from '../../ui/controls/icon.tsx';
import { Dialog } from '../../ui/dialogs/dialog.tsx';
import { shareLink, sharePicture } from '../../ui/dialogs/share.ts';
import { useText } from '../../ui/hooks/text.ts';
import { dailyBoard } from '../challenge/link.ts';
import pageStyles from '../pages/page.module.css';
import { dailyText } from '../text/index.ts';
import styles from './daily.module.css';
import { type Challenge, dayAsText } from './day.ts';
import { drawDay, PICTURE } from './day-picture.ts';

interface DayCardProps {
  day: Day;
  challenges: readonly Challenge[];
  onClose(): void;
}

/** Shows what a friend will get. The picture's file is made ahead, as a share sheet opens only straight from a tap. */
export function DayCard({ day, challenges, onClose }: DayCardProps): VNode {
  const text = useText(dailyText);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<File>();
  const route = `#/daily?${dailyBoard(day)}`;
  const lines = dayAsText(day, challenges);

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const keep = (blob: Blob | null): void =>
      setPicture(blob ? new File([blob], `diskbox-${day}.png`, { type: blob.type }) : undefined);
    drawDay(context, day, challenges, location.host + location.pathname).then(
      () => context.canvas.toBlob(keep),
      console.error,
    );
  }, [lines]);

  return (
    <Dialog title={text.shareDay} onClose={onClose}>
      <canvas ref={canvas} class={styles.dayPicture} {...PICTURE} role="img" aria-label={lines} />
      <div class={pageStyles.buttonRow}>
        <button
          type="button"
          class="button main"
          disabled={!picture}
          onClick={() => picture && sharePicture(picture, route)}
        >
          <Icon path={SHARE} />
          {text.asPicture}
        </button>
        <button type="button" class="button" onClick={() => shareLink(route, 'Diskbox', lines)}>
          {text.asText}
        </button>
      </div>
    </Dialog>
  );
}
