// The card between two floors. Nothing is taken until the player goes down, so a slip costs nothing.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockText, resultText } from '../../../../i18n/figures.ts';
import { at } from '../../../../lib/numbers.ts';
import { useControls } from '../../../../ui/hooks/input.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { type Order, setPieceAt } from '../../generator/orders.ts';
import { isOneOf, WEAPONS } from '../../level/format.ts';
import type { Offers } from '../../overtime/lift.ts';
import { PRESSURE } from '../../overtime/perks.ts';
import type { RunStatus } from '../../overtime/status.ts';
import { overtimeText } from '../../overtime/text/index.ts';
import type { Tally } from '../../rules/status.ts';
import { campaignText, fightText, wolfcloneText } from '../../text/index.ts';
import { Card } from '../card.tsx';
import type { Props } from '../screen.tsx';
import styles from './overtime.module.css';
import { PerkLabel } from './perk-list.tsx';
import { Figures } from './run-parts.tsx';

const PAD = {
  up: 'up',
  down: 'down',
  left: 'safer',
  right: 'riskier',
  leftStickUp: 'up',
  leftStickDown: 'down',
  leftStickLeft: 'safer',
  leftStickRight: 'riskier',
} as const;

type LiftProps = Props & { run: RunStatus; offers: Offers; tally: Tally };

export function Lift({ run, offers, tally, status, options, play }: LiftProps): VNode {
  const text = useText(overtimeText);
  const { perks, floors } = offers;
  const [chosen, choose] = useState(0);
  const [isRisky, setRisky] = useState(false);
  const setPiece = setPieceAt(floors[0].depth);
  const goDown = { name: text.goDown, run: () => play.send({ kind: 'descend', perk: at(perks, chosen), isRisky }) };

  function press(action: (typeof PAD)[keyof typeof PAD]): void {
    if (action === 'safer' || action === 'riskier') setRisky(action === 'riskier');
    else choose((chosen + (action === 'down' ? 1 : perks.length - 1)) % perks.length);
  }
  useControls({ enabled: true, pad: PAD, onPress: press });

  return (
    <Card delayed wide title={text.cleared(run.floor)} offers={[goDown]}>
      <div class={styles.lift}>
        <Earnings earned={run.earned} health={status.health} tally={tally} kids={options.kids} />
        <fieldset>
          <legend>{text.takePerk}</legend>
          {perks.map((perk, index) => (
            <Option key={perk} group="perk" isChosen={index === chosen} onChoose={() => choose(index)}>
              <PerkLabel perk={perk} />
            </Option>
          ))}
        </fieldset>
        <fieldset class={styles.floors}>
          <legend>{text.chooseFloor}</legend>
          {floors.map((order, side) => (
            <Option key={side} group="floor" isChosen={isRisky === side > 0} onChoose={() => setRisky(side > 0)}>
              <FloorLabel order={order} kids={options.kids} />
            </Option>
          ))}
          {run.floor === PRESSURE.below && <p>{text.pressure}</p>}
          {setPiece && <p>{text.setPieces[setPiece]}</p>}
        </fieldset>
      </div>
    </Card>
  );
}

interface EarningsProps {
  earned: number;
  health: number;
  tally: Tally;
  kids: boolean;
}

/** The card may hide the status line, and the choice hangs on the player's health. */
function Earnings({ earned, health, tally, kids }: EarningsProps): VNode {
  const text = useText(overtimeText);
  const { secrets, time } = useText(wolfcloneText);
  const fight = useText(fightText(kids));
  const figures: [string, string][] = [
    [text.points, `+${resultText(earned, 'points')}`],
    [fight.health, `${health} ♥`],
    [time, clockText(tally.seconds)],
    [secrets, `${tally.secrets.found}/${tally.secrets.of}`],
  ];
  return <Figures figures={figures} />;
}

interface OptionProps {
  group: string;
  isChosen: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

function Option({ group, isChosen, onChoose, children }: OptionProps): VNode {
  return (
    <label class={styles.option} data-chosen={isChosen}>
      <input type="radio" name={group} checked={isChosen} onChange={onChoose} />
      {children}
    </label>
  );
}

function FloorLabel({ order: { style, risk, reward }, kids }: { order: Order; kids: boolean }): VNode {
  const text = useText(overtimeText);
  const places = useText(campaignText);
  const { weapons } = useText(fightText(kids));
  const prize = isOneOf(WEAPONS, reward) ? weapons[reward] : text.supplies[reward];
  return (
    <span data-style={style}>
      <b>{places[`${style}.name`]}</b>{' '}
      <small data-risky={risk !== 'usual'}>
        {text.risk}: <em>{text.risks[risk]}</em>
      </small>{' '}
      <small>
        {text.reward}: <em>{risk === 'usual' ? prize : `${prize}, ${text.morePoints}`}</em>
      </small>
    </span>
  );
}
