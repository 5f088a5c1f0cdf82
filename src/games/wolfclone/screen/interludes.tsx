// The cards after a fall, and at the exit.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockText } from '../../../i18n/figures.ts';
import { useStored } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { StarResult } from '../../../ui/modes/stars.tsx';
import { uiText } from '../../../ui/text/index.ts';
import { BONUS, STORY } from '../campaign/index.ts';
import { KeepLevel } from '../editor/keep-level.tsx';
import { localize } from '../level/localize.ts';
import type { Count, Tally } from '../rules/status.ts';
import { CHAPTERS, countDisks, isReached, nextChapter, progress } from '../setup/progress.ts';
import { followsDifficulty } from '../setup/starts.ts';
import { fightText, storyText, wolfcloneText } from '../text/index.ts';
import styles from './card.module.css';
import { Card, type Offer } from './card.tsx';
import type { Props } from './screen.tsx';

export function Down({ status, options, play }: Props): VNode {
  const text = useText(wolfcloneText);
  const fight = useText(fightText(options.kids));
  const afresh = { name: text.restart, run: play.restart };
  const back = {
    name: status.hasCheckpoint ? text.toCheckpoint : text.tryAgain,
    run: () => play.send({ kind: 'come-back' }),
  };
  return <Card delayed title={fight.down} offers={status.hasCheckpoint ? [back, afresh] : [back]} />;
}

export function Finished(props: Props & { tally: Tally }): VNode {
  const { status, options, places, origin, play, tally } = props;
  const { chapter, award } = status;
  const text = useText(wolfcloneText);
  const ui = useText(uiText);
  const [showsEnding, setShowsEnding] = useState(false);
  const made = useStored(progress);
  const { difficulty } = followsDifficulty(origin) ? options : status;
  const games = { name: ui.yourGames, run: () => play.open('games') };
  const modes = { name: ui.modes, run: () => play.open('modes') };
  const goOn = (board: number): void => play.next({ mode: 'campaign', board }, { ...options, difficulty });

  if (showsEnding) {
    const bonus = nextChapter(made);
    const scores = { name: text.bestTimes, run: () => play.open('scores') };
    const onward =
      bonus > STORY.length
        ? { name: text.bonusLevel, run: () => goOn(bonus) }
        : { name: text.playAgain, run: () => play.start() };
    return (
      <Card key="ending" title={text.theEnd} offers={[onward, modes, scores, games]}>
        <div class={styles.story}>
          <p>{storyText.current.ending}</p>
        </div>
      </Card>
    );
  }

  function offers(): [Offer, ...Offer[]] {
    const again = { name: text.playAgain, run: play.restart };
    const others = [{ name: ui.shareResult, run: play.share }, modes, games];
    if (origin.kind === 'test') return [{ name: text.toEditor.test, run: play.leave }, again, games];
    if (chapter === null || origin.kind === 'challenge') {
      return [
        again,
        { name: text.toCampaign, run: () => play.resume({ mode: 'campaign', board: nextChapter(made) }) },
        ...others,
      ];
    }
    if (chapter === STORY.length) return [{ name: text.onward, run: () => setShowsEnding(true) }, again, ...others];
    const goesOn = chapter < STORY.length || (chapter < CHAPTERS.length && isReached(made, chapter + 1));
    if (!goesOn) return [modes, again, ...others.filter((offer) => offer !== modes)];
    return [{ name: text.nextLevel, run: () => goOn(chapter + 1) }, again, ...others];
  }

  return (
    <Card delayed wide overline={localize(status.name)} title={text.levelDone} offers={offers()}>
      {award && <StarResult class={styles.stars} earned={award.stars} needs={[text.needs.noRetry, text.needs.par]} />}
      <TallyList tally={tally} isBest={Object.values(places).includes(1)} kids={options.kids} />
      {award && <DiskCount />}
      {origin.kind !== 'test' && <KeepLevel board={props.board} />}
    </Card>
  );
}

/** How far the golden disks of all levels go towards the bonus levels. */
function DiskCount(): VNode {
  const text = useText(wolfcloneText);
  const disks = countDisks(useStored(progress));
  const open = BONUS.filter((bonus) => bonus.disks <= disks.found).length;
  const next = BONUS[open];
  return (
    <p class={styles.disks}>
      {text.disksInAll(disks)} {open > 0 && text.bonusOpen(open)} {next && text.nextBonus(next.disks)}
    </p>
  );
}

function TallyList({ tally, isBest, kids }: { tally: Tally; isBest: boolean; kids: boolean }): VNode {
  const text = useText(wolfcloneText);
  const fight = useText(fightText(kids));
  const { par } = tally;
  const counts: [string, Count][] = [
    [fight.enemies, tally.enemies],
    [text.secrets, tally.secrets],
    [text.treasures, tally.treasures],
  ];
  const rows = [
    { name: isBest ? text.bestTime : text.time, value: clockText(tally.seconds), isStarred: isBest },
    ...(par ? [{ name: text.par, value: clockText(par), isStarred: tally.seconds <= par }] : []),
    ...counts
      .filter(([, { of }]) => of > 0)
      .map(([name, { found, of }]) => ({ name, value: `${found} / ${of}`, isStarred: found === of })),
    ...(tally.comebacks > 0 ? [{ name: text.comebacks, value: String(tally.comebacks), isStarred: false }] : []),
  ];
  return (
    <dl class={styles.tally}>
      {rows.map(({ name, value, isStarred }) => (
        <div key={name} data-starred={isStarred}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
