import type { VNode } from 'preact';
import fieldStyles from '../../../../ui/controls/fields.module.css';
import { Choice, Toggle } from '../../../../ui/controls/fields.tsx';
import { Icon, PLAY } from '../../../../ui/controls/icon.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useObservable } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { classes } from '../../../../ui/layout/classes.ts';
import { isAt } from '../../level/blocks.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  ENEMY_KINDS,
  isOneOf,
  LIMITS,
  type Place,
  type Thing,
} from '../../level/format.ts';
import { localize } from '../../level/localize.ts';
import { wolfcloneText } from '../../text/index.ts';
import type { SheetProps } from '../editor.tsx';
import { withMessage, withThingChanged } from '../edits/things.ts';
import { hasSwitch, wiringAt, withWiring } from '../edits/wires.ts';
import { IconButton, TOOL_ICONS } from '../icon-button.tsx';
import { useNames } from '../names.ts';
import { type Item, itemsAt } from '../palette.ts';
import { ItemPicture } from '../pictures.tsx';
import type { EditorSession } from '../session.ts';
import { playFrom, startAt } from '../test-play.ts';
import { editorText } from '../text/index.ts';
import styles from './sheets.module.css';
import { TextField } from './text-field.tsx';

/** All that is at one place. */
export function PlaceSheet({ session, close }: SheetProps): VNode {
  const text = useText(editorText);
  const nameOf = useNames();
  const level = useObservable(session.draft.level);
  const place = session.cursor.value ?? { x: 0, y: 0 };
  const things = level.things.filter(isAt(place));

  function pick(item: Item): void {
    session.pick(item);
    close();
  }

  return (
    <Dialog title={text.place(place)} onClose={close}>
      {itemsAt(level, place).map((item, index) => {
        const thing = things[index];
        return (
          <div key={index}>
            <div class={styles.row}>
              <ItemPicture item={item} />
              <b>{nameOf(item)}</b>
              <IconButton
                class={styles.rowAction}
                label={text.pickUp(nameOf(item))}
                icon={TOOL_ICONS.brush}
                onClick={() => pick(item)}
              />
            </div>
            {thing && <ThingForm session={session} thing={thing} />}
          </div>
        );
      })}
      <MessageField session={session} place={place} />
      {startAt(level, place) && (
        <div class={styles.buttons}>
          <button type="button" class="button main" onClick={() => playFrom(session, place)}>
            <Icon path={PLAY} />
            {text.playFromHere}
          </button>
        </div>
      )}
    </Dialog>
  );
}

function ThingForm({ session, thing }: { session: EditorSession; thing: Thing }): VNode {
  const text = useText(editorText);
  const { difficulties } = useText(wolfcloneText);
  const { only = [...DIFFICULTIES] } = thing;
  const change = (some: Partial<Thing>): void => session.edit(withThingChanged(session.level, thing, some));

  function toggle(toggled: Difficulty): void {
    const next = DIFFICULTIES.filter((difficulty) => only.includes(difficulty) !== (difficulty === toggled));
    change({ only: next.length === DIFFICULTIES.length ? undefined : next });
  }

  if (thing.kind === 'start') {
    const { facing = 'east' } = thing;
    return (
      <Choice label={text.facing} choices={text.facings} value={facing} onChange={(to) => change({ facing: to })} />
    );
  }
  return (
    <>
      <fieldset class={classes(fieldStyles.field, fieldStyles.choice)}>
        <legend>{text.appearsOn}</legend>
        <div>
          {DIFFICULTIES.map((difficulty) => (
            <label key={difficulty}>
              <input type="checkbox" checked={only.includes(difficulty)} onChange={() => toggle(difficulty)} />
              {difficulties[difficulty]}
            </label>
          ))}
        </div>
      </fieldset>
      {isOneOf(ENEMY_KINDS, thing.kind) && (
        <Toggle
          label={text.ambush}
          note={text.ambushNote}
          value={thing.ambush ?? false}
          onChange={(ambush) => change({ ambush: ambush || undefined })}
        />
      )}
    </>
  );
}

function MessageField({ session, place }: { session: EditorSession; place: Place }): VNode {
  const text = useText(editorText);
  const level = useObservable(session.draft.level);
  const isSwitch = hasSwitch(level, place);
  const message = isSwitch ? wiringAt(level, place).message : level.messages.find(isAt(place))?.text;

  function write(text: string): void {
    const written = isSwitch
      ? withWiring(session.level, place, { message: text || undefined })
      : withMessage(session.level, place, text);
    session.edit(written, `message ${place.x},${place.y}`);
  }

  return (
    <TextField
      label={isSwitch ? text.switchMessage : text.message}
      value={localize(message ?? '')}
      longest={LIMITS.messageLength}
      onChange={write}
    />
  );
}
