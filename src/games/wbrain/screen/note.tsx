import type { VNode } from 'preact';
import { sentences } from '../../../i18n/figures.ts';
import { MOST_STARS } from '../../../lib/stars.ts';
import type { Zoom } from '../../../ui/board/zoom.ts';
import { PressButton } from '../../../ui/controls/buttons.tsx';
import { Icon, MAGNIFIER } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { StarResult } from '../../../ui/modes/stars.tsx';
import { AdviceCard } from '../../../ui/teaching/advice.tsx';
import { teachingText } from '../../../ui/teaching/text/index.ts';
import { uiText } from '../../../ui/text/index.ts';
import type { Square } from '../rules/board.ts';
import type { Status } from '../rules/status.ts';
import { type Text, wbrainText } from '../text/index.ts';
import type { Look } from '../types.ts';
import { bookmarkPlace, type CommandContext, offerOf, runCommand } from './commands.ts';
import { spotlightWords } from './hint-words.ts';
import { messageOf, previewOf, progressOf, reminderOf, titleOf } from './messages.ts';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';
import { type Tip, useTip } from './tips.ts';

interface NoteProps extends Props {
  context: CommandContext;
  tool: Look['tool'];
  aim: Square | null;
  /** Given where the squares are small. */
  zoom: Zoom | null;
  /** The goal is drawn within the play grid. */
  isCombined: boolean;
}

export function Note(props: NoteProps): VNode {
  const { status } = props;
  const text = useText(wbrainText);
  const { withoutHints, stars } = useText(uiText);
  const news = messageOf(status, props, text);
  const title = titleOf(status, text);
  const tip = useTip(status, props.zoom, props.isCombined);
  return (
    <div class={styles.note}>
      {status.award ? (
        <StarResult class={styles.stars} earned={status.stars} needs={[withoutHints, text.journey.withoutUndos]}>
          {news}
        </StarResult>
      ) : (
        <Remark {...props} news={news} tip={tip} />
      )}
      <p class="unseen" role="status">
        {sentences(
          title && `${title}.`,
          news || progressOf(status, text),
          spotlightWords(status, text),
          status.award && stars(status.stars, MOST_STARS),
        )}
      </p>
    </div>
  );
}

function offerName(status: Status, text: Text): string | undefined {
  const offer = offerOf(status);
  const finding = status.hint?.finding;
  if (finding?.kind === 'wrongMove') return text.takeBack(status.moves.length - finding.move);
  if (offer === 'keep') return teachingText.current.bookmark.keep;
  return offer === 'playOut' ? text.playOut : undefined;
}

/** What is said when there is no news. */
function idleWords(status: Status, tool: Look['tool'], text: Text): string | undefined {
  const { journey } = status;
  const place = bookmarkPlace(status);
  if (place !== 'none') return teachingText.current.bookmark[place];
  if (tool === 'aside') return text.news.pencil;
  return journey === null ? undefined : reminderOf(status, journey, text);
}

function Remark({ status, context, tool, aim, zoom, news, tip }: NoteProps & { news: string; tip?: Tip }): VNode {
  const text = useText(wbrainText);
  const preview = aim === null ? '' : previewOf(status, aim, text);
  const offer = offerName(status, text);
  const words = preview || news || idleWords(status, tool, text) || (tip ? text.tips[tip] : '');
  const isAdvice = !status.solved && Boolean(status.guided || status.hint || status.tried || offer);
  return (
    <>
      {isAdvice ? (
        <AdviceCard
          class={classes(styles.remark, styles.advice)}
          title={preview ? undefined : titleOf(status, text)}
          words={words}
        >
          {offer && (
            <PressButton class={styles.offer} onPress={() => runCommand('accept', context)}>
              {offer}
            </PressButton>
          )}
        </AdviceCard>
      ) : (
        <div class={classes(styles.remark, styles.plain)} data-solved={status.solved}>
          <p>{words}</p>
        </div>
      )}
      {zoom && (
        <PressButton label={text.zoom} pressed={zoom.zoomed} onPress={zoom.toggle}>
          <Icon path={MAGNIFIER} />
        </PressButton>
      )}
    </>
  );
}
