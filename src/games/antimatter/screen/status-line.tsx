import type { VNode } from 'preact';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import layoutStyles from '../../../ui/layout/layout.module.css';
import { Readout } from '../../../ui/layout/readout.tsx';
import { JourneyButton } from '../../../ui/teaching/journey.tsx';
import { squaresMarked } from '../rules/marks.ts';
import { parFor } from '../rules/par.ts';
import { countMarkers } from '../rules/score.ts';
import { type Status, starsInReach } from '../rules/status.ts';
import { antimatterText, type Text } from '../text/index.ts';
import { journeyIn } from './modes.tsx';
import styles from './screen.module.css';
import type { PanelProps } from './screen.tsx';

type Figure = [label: string, value: string | number];

function figuresOf(text: Text, status: Status): Figure[] {
  const { phase, puzzle, size, atomCount, rays, marks, verdict } = status;
  const placed = squaresMarked(marks, 'guess').length;
  const guesses: Figure = [text.guesses, `${placed} / ${atomCount}`];
  if (phase === 'setting') {
    return [
      [text.chamber, `${size} × ${size}`],
      [text.atoms, placed],
    ];
  }
  if (puzzle?.kind === 'journey') return [guesses];
  const score: Figure = [text.score, verdict?.score ?? countMarkers(rays)];
  const par: Figure[] = puzzle ? [] : [[text.par, parFor(size, atomCount)]];
  return [score, ...par, [text.rays, rays.length], guesses];
}

export function StatusLine({ status, play }: PanelProps): VNode {
  const { puzzle, ending } = status;
  const text = useText(antimatterText);
  return (
    <div class={classes(layoutStyles.statusLine, styles.statusLine)}>
      {puzzle?.kind === 'journey' && (
        <JourneyButton
          journey={journeyIn(text)}
          board={puzzle.board}
          stars={ending?.won === false ? 0 : starsInReach(status, puzzle.takeBacksAllowed)}
          isEarned={ending !== null}
          onPress={() => play.open('modes')}
        />
      )}
      {figuresOf(text, status).map(([label, value]) => (
        <Readout key={label} label={label}>
          {value}
        </Readout>
      ))}
    </div>
  );
}
