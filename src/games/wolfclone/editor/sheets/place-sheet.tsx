import type { VNode } from 'preact';
import { Choice, Toggle } from '../../../../ui/controls/fields.tsx';
import { Icon, PLAY } from '../../../../ui/controls/icon.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useObservable } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { isAt } from '../../level/blocks.ts';
import { DIFFICULTIES, ENEMY_KINDS, isOneOf, KEYS, LIMITS, type Place, type Thing } from '../../level/format.ts';
import { localize } from '../../level/localize.ts';
import { wolfcloneText } from '../../text/index.ts';
import type { SheetProps } from '../editor.tsx';
import { hasFacing, withMessage, withMessageAbout, withThingChanged } from '../edits/things.ts';
import { hasSwitch } from '../edits/wires.ts';
import { IconButton, TOOL_ICONS } from '../icon-button.tsx';
import { useNames } from '../names.ts';
import { type Item, itemsAt } from '../palette.ts';
import { ItemPicture } from '../pictures.tsx';
import type { EditorSession } from '../session.ts';
import { playFrom, startAt } from '../test-play.ts';
import { editorText } from '../text/index.ts';
import { ChecksField } from './checks-field.tsx';
import styles from './sheets.module.css';
import { TextField } from './text-field.tsx';
import { WiringForm } from './wiring-form.tsx';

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
      {!hasSwitch(level, place) && <MessageForm session={session} place={place} />}
      {startAt(level, place) && (
        <div class={styles.buttons}>
          <button type="button" class="button main" onClick={() => playFrom(session, place)}>
            <Icon path={PLAY} />
            {text.playFromHere}
          </button>
        </div>
      )}
      <WiringForm session={session} place={place} close={close} />
    </Dialog>
  );
}

function ThingForm({ session, thing }: { session: EditorSession; thing: Thing }): VNode {
  const text = useText(editorText);
  const { difficulties } = useText(wolfcloneText);
  const { kind, facing = 'east', only = DIFFICULTIES, ambush = false, called = false } = thing;
  const change = (some: Partial<Thing>): void => session.edit(withThingChanged(session.level, thing, some));
  return (
    <>
      {hasFacing(thing) && (
        <Choice label={text.facing} choices={text.facings} value={facing} onChange={(to) => change({ facing: to })} />
      )}
      {kind !== 'start' && (
        <ChecksField
          label={text.appearsOn}
          choices={DIFFICULTIES}
          names={difficulties}
          value={only}
          onChange={(chosen) => change({ only: chosen.length === DIFFICULTIES.length ? undefined : chosen })}
        />
      )}
      {isOneOf(ENEMY_KINDS, kind) && (
        <>
          <Toggle
            label={text.ambush}
            note={text.ambushNote}
            value={ambush}
            onChange={(on) => change({ ambush: on || undefined })}
          />
          <Toggle
            label={text.called}
            note={text.calledNote}
            value={called}
            onChange={(on) => change({ called: on || undefined })}
          />
        </>
      )}
    </>
  );
}

function MessageForm({ session, place }: { session: EditorSession; place: Place }): VNode {
  const text = useText(editorText);
  const nameOf = useNames();
  const level = useObservable(session.draft.level);
  const message = level.messages.find(isAt(place));
  const about = message?.about ?? 'always';
  const keys = KEYS.filter((key) => key === about || level.things.some(({ kind }) => kind === key));
  const endings = Object.fromEntries(keys.map((key) => [key, nameOf({ kind: 'thing', thing: key })]));
  return (
    <>
      <TextField
        label={text.message}
        value={localize(message?.text ?? '')}
        longest={LIMITS.messageLength}
        onChange={(written) => session.edit(withMessage(level, place, written), `message ${place.x},${place.y}`)}
      />
      {message && keys.length > 0 && typeof about === 'string' && (
        <Choice<string>
          label={text.messageUntil}
          choices={{ always: text.always, ...endings }}
          value={about}
          onChange={(key) => session.edit(withMessageAbout(level, place, isOneOf(KEYS, key) ? key : undefined))}
        />
      )}
    </>
  );
}
