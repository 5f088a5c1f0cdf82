import type { VNode } from 'preact';
import type { MenuProps } from '../../../contract/screen.ts';
import { clockText } from '../../../i18n/figures.ts';
import { at } from '../../../lib/numbers.ts';
import { FLAME, MAP } from '../../../ui/controls/icon.tsx';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { BoardChooser, ModeButton, ModeList } from '../../../ui/modes/mode-list.tsx';
import { BONUS, CAMPAIGN, STORY } from '../campaign/index.ts';
import { localize } from '../level/localize.ts';
import { overtimeText } from '../overtime/text/index.ts';
import type { Options } from '../setup/options.ts';
import { countDisks, disksToOpen, isReached, nextChapter, progress } from '../setup/progress.ts';
import { wolfcloneText } from '../text/index.ts';
import type { WolfClone } from '../types.ts';

export function Modes({ status, play }: MenuProps<WolfClone, Options>): VNode {
  const text = useText(wolfcloneText);
  const overtime = useText(overtimeText);
  const made = useStored(progress);

  function describe(chapter: number, best: number | undefined): { name: string; about?: string } {
    const { name, par } = at(CAMPAIGN, chapter - 1);
    const title = `${chapter}. ${localize(name)}`;
    const toOpen = disksToOpen(chapter);
    if (!isReached(made, chapter)) return { name: title, about: toOpen ? text.opensAt(toOpen) : undefined };
    const disks = countDisks(made, [chapter]);
    const figures = [
      par && `${text.par} ${clockText(par)}`,
      best === undefined ? made.finished.includes(chapter) && text.finished : `${text.bestTime} ${clockText(best)}`,
      disks.of > 0 && text.disksOf(disks),
    ];
    return { name: title, about: figures.filter(Boolean).join(', ') };
  }

  return (
    <>
      <ModeList>
        <ModeButton
          icon={MAP}
          name={text.campaign}
          about={text.aboutCampaign}
          play={play}
          choice={{ mode: 'campaign', board: nextChapter(made) }}
        />
        <ModeButton
          icon={FLAME}
          name={overtime.title}
          about={overtime.about}
          play={play}
          choice={{ mode: 'overtime' }}
        />
      </ModeList>
      <BoardChooser
        game="wolfclone"
        mode="campaign"
        title={text.campaign}
        about={text.aboutStars}
        chapters={[
          { boards: STORY.length },
          { name: text.bonusLevels, about: text.disksInAll(countDisks(made)), boards: BONUS.length },
        ]}
        current={status.chapter ?? nextChapter(made)}
        describe={describe}
        isLocked={(chapter) => !isReached(made, chapter)}
        onChoose={(board) => play.start({ mode: 'campaign', board })}
      />
    </>
  );
}
