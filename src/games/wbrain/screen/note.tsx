import type { VNode } from 'preact';
import { sentences } from '../../../i18n/figures.ts';
import { MOST_STARS } from '../../../lib/stars.ts';
import type { Zoom } from '../../../ui/board/zoom.ts';
import { PressButton } from '../../../ui/controls/buttons.tsx';
import { Icon, MAGNIFIER } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { StarResult } from '../../../ui/modes/stars.tsx';
import { uiText } from '../../../ui/text/index.ts';
import type { Square } from '../rules/board.ts';
import type { Status } from '../rules/status.ts';
import { type Text, wbrainText } from '../text/index.ts';
import type { Look } from '../types.ts';
import { type CommandContext, offerOf, runCommand } from './commands.ts';
import { spotlightWords } from './hint-words.ts';
import { messageOf, previewOf, progressOf, reminderOf } from './messages.ts';
import styles from './screen.module.css';
import type { Props } from './screen.tsx';
import { type Tip, useTip } from './tips.ts';

interface NoteProps extends Props {
  context: CommandContext;
  tool: Look['tool'];
  aim: Square | null;
  /** Given where the squares are small. */
  zoom: Zoom | null;
}

export function Note(props: NoteProps): VNode {
  const { status } = props;
  const text = useText(wbrainText);
  const { withoutHints, stars } = useText(uiText);
  const news = messageOf(status, props, text);
  const tip = useTip(status, props.zoom);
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
  return offer === 'playOut' || offer === 'keep' ? text[offer] : undefined;
}

/** What is said when there is no news. */
function idleWords(status: Status, tool: Look['tool'], text: Text): string | undefined {
  const { tried, journey } = status;
  if (tried) return tried.length > 0 ? text.news.trying(tried.length) : text.news.bookmarked;
  if (tool === 'aside') return text.news.pencil;
  return journey === null ? undefined : reminderOf(status, journey, text);
}

function Remark({ status, context, tool, aim, zoom, news, tip }: NoteProps & { news: string; tip?: Tip }): VNode {
  const text = useText(wbrainText);
  const preview = aim === null ? '' : previewOf(status, aim, text);
  const offer = offerName(status, text);
  return (
    <>
      <p class={styles.remark} data-solved={status.solved} data-teaches={Boolean(status.guided || status.hint)}>
        {preview || news || idleWords(status, tool, text) || (tip && text.tips[tip])}
      </p>
      {offer && (
        <PressButton variant="main" class={styles.offer} onPress={() => runCommand('accept', context)}>
          {offer}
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
