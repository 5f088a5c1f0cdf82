import type { VNode } from 'preact';
import type { Zoom } from '../../../ui/board/zoom.ts';
import { PressButton } from '../../../ui/controls/buttons.tsx';
import { Icon, MAGNIFIER } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { LessonCard } from '../../../ui/teaching/lesson.tsx';
import type { Square } from '../rules/board.ts';
import { STAGES } from '../rules/lesson.ts';
import { wbrainText } from '../text/index.ts';
import { messageOf, previewOf, progressOf, teachingOf } from './messages.ts';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';
import { type Tip, useTip } from './tips.ts';

interface NoteProps extends Props {
  aim: Square | null;
  /** Given where the squares are small. */
  zoom: Zoom | null;
}

export function Note(props: NoteProps): VNode {
  const { status, places } = props;
  const text = useText(wbrainText);
  const news = messageOf(status, places, text);
  const tip = useTip(status, props.zoom);
  return (
    <div class={styles.note}>
      {status.stage === null ? (
        <Remark {...props} news={news} tip={tip} />
      ) : (
        <Lesson {...props} stage={status.stage} news={news} />
      )}
      <p class="unseen" role="status">
        {news || progressOf(status, text)}
      </p>
    </div>
  );
}

function Remark({ status, play, aim, zoom, news, tip }: NoteProps & { news: string; tip?: Tip }): VNode {
  const text = useText(wbrainText);
  const preview = aim === null ? '' : previewOf(status, aim, text);
  const { hint, solved } = status;
  return (
    <>
      <p class={styles.remark} data-solved={solved}>
        {preview || news || (tip && text.tips[tip])}
      </p>
      {hint?.kind === 'back' && (
        <PressButton variant="main" onPress={() => play.send({ kind: 'take-back' })}>
          {text.takeBack(hint.count)}
        </PressButton>
      )}
      {tip === 'play' && !news && (
        <PressButton variant="main" onPress={() => play.resume({ mode: 'lesson' })}>
          {text.startLesson}
        </PressButton>
      )}
      {zoom && (
        <PressButton label={text.zoom} pressed={zoom.zoomed} onPress={zoom.toggle}>
          <Icon path={MAGNIFIER} />
        </PressButton>
      )}
    </>
  );
}

function Lesson({ status, play, stage, news }: Props & { stage: number; news: string }): VNode {
  const text = useText(wbrainText);
  return (
    <LessonCard
      class={styles.lesson}
      step={stage}
      steps={STAGES.length}
      onNext={status.solved ? () => play.send({ kind: 'next-stage' }) : null}
      onEnd={play.leave}
    >
      {news ? <span aria-hidden="true">{news}</span> : teachingOf(stage, status, text)}
    </LessonCard>
  );
}
