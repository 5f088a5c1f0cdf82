import type { VNode } from 'preact';
import { at } from '../../../lib/numbers.ts';
import type { Zoom } from '../../../ui/board/zoom.ts';
import { PressButton } from '../../../ui/controls/buttons.tsx';
import { CLOSE, Icon } from '../../../ui/controls/icon.tsx';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { AdviceCard } from '../../../ui/teaching/advice.tsx';
import { Hint as FirstRunHint, useLearnt } from '../../../ui/teaching/hint.tsx';
import { teachingText } from '../../../ui/teaching/text/index.ts';
import { uiText } from '../../../ui/text/index.ts';
import type { Entrance } from '../rules/chamber.ts';
import { CHAPTERS, chapterOf } from '../rules/journey.ts';
import { rayAt } from '../rules/rays.ts';
import type { Status } from '../rules/status.ts';
import { antimatterText, type Text } from '../text/index.ts';
import { adviceOfGuide, adviceOfHint, fitWords, trialWords } from './advice.ts';
import { bookmarkPlace } from './bookmark.ts';
import type { Coach } from './coach.ts';
import type { Guide } from './guide.ts';
import { moveFor, needsConsent } from './hints.ts';
import legendStyles from './legend.module.css';
import styles from './panel.module.css';
import type { PanelProps } from './screen.tsx';
import { isRoomy, type Tool } from './tools.ts';

/** The legend explains this many first rays before the next gesture is taught. */
const LEGEND_RAYS = 3;
const RAY_KINDS = ['absorbed', 'reflected', 'exited'] as const;

export interface MessageProps extends PanelProps {
  tool: Tool;
  zoom: Zoom;
  coach: Coach;
}

/** The most pressing of: a tried ray, a hint, a guide, why the reveal is barred, the bookmark, and what is idle. */
export function Message(props: MessageProps): VNode {
  const { status, play, coach } = props;
  const text = useText(antimatterText);
  const { bookmark } = useText(teachingText);
  const place = bookmarkPlace(status);
  if (coach.tried !== null) return <Trial {...props} entrance={coach.tried} />;
  if (coach.hint) {
    const { hint, stage } = coach.hint;
    const move = stage === 'move' && needsConsent(hint) && moveFor(hint);
    return (
      <AdviceCard class={styles.hint} {...adviceOfHint(text, status, coach.hint)}>
        {move && <CardKey name={text.doIt} onPress={() => play.send(move)} />}
      </AdviceCard>
    );
  }
  if (coach.guide) return <GuideCard {...props} guide={coach.guide} />;
  if (!status.canReveal) return <p>{text.tooMany(status.atomCount)}</p>;
  if (place !== 'none') {
    return (
      <AdviceCard words={bookmark[place]}>
        {place === 'behind' && <CardKey name={bookmark.keep} onPress={() => play.send({ kind: 'keep' })} />}
      </AdviceCard>
    );
  }
  return <Idle {...props} />;
}

function CardKey({ name, onPress }: { name: string; onPress(): void }): VNode {
  return (
    <PressButton class={styles.key} onPress={onPress}>
      {name}
    </PressButton>
  );
}

function Trial({ status, play, coach, entrance }: MessageProps & { entrance: Entrance }): VNode {
  const text = useText(antimatterText);
  const { close } = useText(uiText);
  const ray = rayAt(status.rays, entrance);
  const tickName = ray && (status.ticked.includes(ray.entrance) ? text.trial.untick : text.trial.tick);
  return (
    <AdviceCard title={text.trial.name} words={trialWords(text, status, entrance)}>
      {tickName && <CardKey name={tickName} onPress={() => play.send({ kind: 'tick', entrance })} />}
      <PressButton class={classes(styles.key, styles.dismiss)} label={close} onPress={coach.endTrial}>
        <Icon path={CLOSE} />
      </PressButton>
    </AdviceCard>
  );
}

function GuideCard({ status, play, guide }: PanelProps & { guide: Guide }): VNode {
  const text = useText(antimatterText);
  const { next } = useText(uiText);
  const move = guide.kind === 'step' && !needsConsent(guide.hint) && moveFor(guide.hint);
  const statesGoal = guide.kind === 'opening' || (guide.kind === 'firing' && status.nextRay === null);
  return (
    <>
      <AdviceCard class={styles.hint} {...adviceOfGuide(text, status, guide)}>
        {guide.kind === 'opening' && <CardKey name={next} onPress={guide.goOn} />}
        {move && <CardKey name={text.doIt} onPress={() => play.send(move)} />}
      </AdviceCard>
      {statesGoal && <Goal status={status} />}
    </>
  );
}

function Goal({ status: { puzzle, takeBacks } }: { status: Status }): VNode | null {
  const { journey } = useText(antimatterText);
  if (puzzle?.kind !== 'journey') return null;
  return <p class={styles.goal}>{journey.goal(journey.takeBacks(puzzle.takeBacksAllowed), takeBacks)}</p>;
}

/** On the journey its idea and goal. Elsewhere an untried gesture, or the markers' legend. */
function Idle({ status, tool, zoom }: MessageProps): VNode {
  const { puzzle, rays } = status;
  const text = useText(antimatterText);
  const gesture = useUntriedGesture(status, tool, zoom);
  if (puzzle?.kind === 'journey') {
    const chapter = chapterOf(puzzle.board);
    const { idea } = at(CHAPTERS, chapter);
    const tip = text.journey.tips[puzzle.board] ?? text.journey.ideas[idea];
    return (
      <>
        <p>{(chapter === 0 && fitWords(text, status)) || tip}</p>
        <Goal status={status} />
      </>
    );
  }
  const isNewPuzzle = puzzle && !status.begun;
  if (gesture && !isNewPuzzle && (gesture === 'fire' || gesture === 'paint' || rays.length >= LEGEND_RAYS)) {
    return (
      <FirstRunHint class={styles.firstRun} id={`antimatter/${gesture}`}>
        {text.firstRun[gesture]}
      </FirstRunHint>
    );
  }
  return (
    <>
      <ul class={legendStyles.legend}>
        {RAY_KINDS.map((kind) => (
          <li key={kind} data-piece={kind}>
            {text.outcomes[kind]}
          </li>
        ))}
      </ul>
      {puzzle && <p class={styles.aside}>{text.deduceNote}</p>}
    </>
  );
}

function useUntriedGesture({ puzzle }: Status, tool: Tool, { grid }: Zoom): keyof Text['firstRun'] | undefined {
  const forTool = tool === 'guess' ? 'guess' : 'paint';
  const forSize = grid && isRoomy(grid) ? 'press' : 'pinch';
  const learnt = [
    useLearnt('antimatter/fire') || puzzle !== null,
    useLearnt(`antimatter/${forTool}`),
    useLearnt('antimatter/try'),
    useLearnt(`antimatter/${forSize}`),
  ];
  return (['fire', forTool, 'try', forSize] as const).find((_, index) => !learnt[index]);
}
