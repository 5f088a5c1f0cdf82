// What is told and asked before a level: on a card of its own, or on the disk's title card.
import type { VNode } from 'preact';
import type { Briefing, MenuProps } from '../../../contract/screen.ts';
import { Choice, Toggle } from '../../../ui/controls/fields.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { uiText } from '../../../ui/text/index.ts';
import type { Difficulty } from '../level/format.ts';
import { localize } from '../level/localize.ts';
import { overtimeText } from '../overtime/text/index.ts';
import { changeOptions, type Options } from '../setup/options.ts';
import { storyText, wolfcloneText } from '../text/index.ts';
import type { WolfClone } from '../types.ts';
import styles from './card.module.css';
import { Card } from './card.tsx';

type Props = MenuProps<WolfClone, Options>;

const BEGIN = { kind: 'begin' } as const;

function Contents({ status, options, play }: Props): VNode {
  const text = useText(wolfcloneText);
  const { beginning, briefings } = useText(storyText);
  const overtime = useText(overtimeText);
  const chapter = status.chapter ?? 1;
  const story = status.run ? overtime.briefing : [chapter === 1 && beginning, briefings[chapter - 1]];

  function choose(difficulty: Difficulty): void {
    changeOptions({ difficulty });
    play.adjust({ kind: 'restart', difficulty });
  }

  return (
    <>
      <div class={styles.story}>{story.map((line) => line && <p key={line}>{line}</p>)}</div>
      <div class={styles.choices}>
        <Choice
          label={text.options.difficulty}
          choices={text.difficulties}
          value={status.difficulty}
          onChange={choose}
        />
        <Toggle label={text.options.kids} value={options.kids} onChange={(kids) => changeOptions({ kids })} />
      </div>
    </>
  );
}

export const briefing: Briefing<WolfClone, Options> = {
  isDue: ({ phase }) => phase === 'briefing',
  Contents,
  endedBy: BEGIN,
};

export function BriefingCard(props: Props): VNode {
  const { status, play } = props;
  const text = useText(wolfcloneText);
  const overtime = useText(overtimeText);
  const begin = { name: text.play, run: () => play.adjust(BEGIN) };
  const modes = { name: useText(uiText).modes, run: () => play.open('modes') };
  return (
    <Card
      wide
      overline={status.run ? overtime.title : text.level(status.chapter ?? 1)}
      title={localize(status.name)}
      offers={[begin, modes]}
    >
      <Contents {...props} />
    </Card>
  );
}
