import type { VNode } from 'preact';
import { Choice, Slider } from '../../../../ui/controls/fields.tsx';
import { Icon, PLUS } from '../../../../ui/controls/icon.tsx';
import { useObservable } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { LIMITS, type Place, type Switch } from '../../level/format.ts';
import { localize } from '../../level/localize.ts';
import { hasSwitch, stepsAt, withoutStep, withStepAdded, withTrigger, withWiring } from '../edits/wires.ts';
import { BIN, IconButton, TOOL_ICONS } from '../icon-button.tsx';
import type { EditorSession } from '../session.ts';
import { editorText } from '../text/index.ts';
import styles from './sheets.module.css';
import { TextField } from './text-field.tsx';

/** A file may wait for longer. */
const LONGEST_DELAY = 60;

interface WiringFormProps {
  session: EditorSession;
  place: Place;
  close(): void;
}

/** What a switch or a trigger does, step by step. A place with neither is offered a trigger. */
export function WiringForm(props: WiringFormProps): VNode {
  const { session, place } = props;
  const text = useText(editorText);
  const level = useObservable(session.draft.level);
  const steps = stepsAt(level, place);
  const trigger = steps[0]?.trigger;
  return (
    <>
      {trigger && (
        <Choice
          label={text.trigger}
          choices={text.triggers}
          value={trigger}
          onChange={(to) => session.edit(withTrigger(level, place, to))}
        />
      )}
      {steps.map((wiring, step) => (
        <StepForm key={step} {...props} wiring={wiring} step={step} />
      ))}
      <div class={styles.buttons}>
        <button type="button" class="button" onClick={() => session.edit(withStepAdded(level, place))}>
          <Icon path={PLUS} />
          {hasSwitch(level, place) || steps.length > 0 ? text.addStep : text.addTrigger}
        </button>
      </div>
    </>
  );
}

function StepForm({ session, place, close, wiring, step }: WiringFormProps & { wiring: Switch; step: number }): VNode {
  const text = useText(editorText);
  const { targets, lights, message = '', delay = 0 } = wiring;
  const name = text.step(step + 1);

  function change(some: Partial<Switch>): void {
    session.edit(withWiring(session.level, place, some, step), `${Object.keys(some)} ${place.x},${place.y},${step}`);
  }

  function layWires(): void {
    session.setTool({ tool: 'wire', source: place, step });
    close();
  }

  return (
    <section aria-label={name}>
      <div class={styles.row}>
        <span>
          <b>{name}</b>
          <small>{text.wires(targets.length)}</small>
        </span>
        <button type="button" class="button" onClick={layWires}>
          <Icon path={TOOL_ICONS.wire} />
          {text.tools.wire}
        </button>
        <IconButton
          label={text.remove(name)}
          icon={BIN}
          onClick={() => session.edit(withoutStep(session.level, place, step))}
        />
      </div>
      {(step > 0 || wiring.delay !== undefined) && (
        <Slider
          label={text.delay}
          note={text.delayNote}
          shown={text.seconds(delay)}
          least={0}
          most={delay > LONGEST_DELAY ? LIMITS.delay : LONGEST_DELAY}
          value={delay}
          onChange={(seconds) => change({ delay: seconds })}
        />
      )}
      <Choice
        label={text.lamps}
        choices={text.lampChanges}
        value={lights ?? 'leave'}
        onChange={(to) => change({ lights: to === 'leave' ? undefined : to })}
      />
      <TextField
        label={wiring.trigger ? text.triggerMessage : text.switchMessage}
        value={localize(message)}
        longest={LIMITS.messageLength}
        onChange={(written) => change({ message: written || undefined })}
      />
    </section>
  );
}
