import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockText } from '../../../../i18n/figures.ts';
import fieldStyles from '../../../../ui/controls/fields.module.css';
import { Choice, Slider, Toggle } from '../../../../ui/controls/fields.tsx';
import { Dialog } from '../../../../ui/dialogs/dialog.tsx';
import { useObservable, useStored } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { STYLES, type Style } from '../../art/catalogue.ts';
import { type Level, LIMITS, WEAPONS, widthOf } from '../../level/format.ts';
import { localize } from '../../level/localize.ts';
import { GUN } from '../../rules/tuning.ts';
import { storedOptions } from '../../setup/options.ts';
import { fightText } from '../../text/index.ts';
import type { SheetProps } from '../editor.tsx';
import { type Cut, cutBy, resized, type Size } from '../edits/size.ts';
import { useStyleNames } from '../names.ts';
import { styleOf, USUAL_AMBIENT } from '../palette.ts';
import { editorText } from '../text/index.ts';
import { SMALLEST_SIDE } from '../tools.ts';
import { ChecksField } from './checks-field.tsx';
import styles from './sheets.module.css';
import { TextField } from './text-field.tsx';

const AMMO_STEP = 5;
/** In seconds. A file may give a longer one. */
const PAR = { longest: 900, step: 10 } as const;

export function SettingsSheet(props: SheetProps): VNode {
  const { session, close } = props;
  const text = useText(editorText);
  const fight = useText(fightText(useStored(storedOptions).kids));
  const styleName = useStyleNames();
  const level = useObservable(session.draft.level);
  const ceilings = Object.fromEntries(STYLES.map((style) => [style, styleName(style)])) as Record<Style, string>;
  const change = (some: Partial<Level>): void => session.edit({ ...session.level, ...some }, Object.keys(some).join());

  return (
    <Dialog title={text.settings} onClose={close}>
      <TextField
        label={text.name}
        value={localize(level.name)}
        longest={LIMITS.nameLength}
        onChange={(name) => change({ name })}
      />
      <Choice
        label={text.light}
        choices={text.lights}
        value={level.light ?? 'bright'}
        onChange={(light) => change({ light })}
      />
      <ColourField label={text.haze} value={level.haze ?? '#000000'} onChange={(haze) => change({ haze })} />
      <Toggle
        label={text.lit}
        note={text.litNote}
        value={level.ambient !== undefined}
        onChange={(on) => change({ ambient: on ? USUAL_AMBIENT : undefined, blackout: undefined })}
      />
      {level.ambient && (
        <>
          <ColourField label={text.ambient} value={level.ambient} onChange={(ambient) => change({ ambient })} />
          <Toggle
            label={text.blackout}
            note={text.blackoutNote}
            value={level.blackout ?? false}
            onChange={(on) => change({ blackout: on || undefined })}
          />
        </>
      )}
      <Choice
        label={text.ceiling}
        note={text.ceilingNote}
        choices={ceilings}
        value={styleOf(level.ceiling) ?? 'store'}
        onChange={(style) => change({ ceiling: `${style}-ceiling` })}
      />
      <Slider
        label={text.atStart(fight.ammo)}
        least={0}
        most={LIMITS.ammo}
        step={AMMO_STEP}
        value={level.ammo ?? GUN.startingAmmo}
        onChange={(ammo) => change({ ammo })}
      />
      <ChecksField
        label={text.atStart(text.groups.gear)}
        choices={WEAPONS.filter((weapon) => weapon !== 'gun')}
        names={fight.weapons}
        value={level.weapons ?? []}
        onChange={(weapons) => change({ weapons: weapons.length > 0 ? weapons : undefined })}
      />
      <Slider
        label={text.par}
        shown={level.par ? clockText(level.par) : text.noPar}
        least={0}
        most={Math.max(PAR.longest, level.par ?? 0)}
        step={PAR.step}
        value={level.par ?? 0}
        onChange={(par) => change({ par: par || undefined })}
      />
      <h3>{text.size}</h3>
      <SizeForm {...props} />
    </Dialog>
  );
}

function ColourField({ label, value, onChange }: { label: string; value: string; onChange(to: string): void }): VNode {
  return (
    <label class={fieldStyles.field}>
      <span>{label}</span>
      <input
        type="color"
        class={styles.colour}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

function SizeForm({ session, camera, close }: SheetProps): VNode {
  const text = useText(editorText);
  const { level } = session;
  const [size, setSize] = useState<Size>({ width: widthOf(level), height: level.rows.length, anchor: 'middle' });
  const isSame = size.width === widthOf(level) && size.height === level.rows.length;
  const [cut, setCut] = useState<Cut>();

  function askOrResize(): void {
    const lost = cutBy(session.level, size, session.rock);
    if (lost) setCut(lost);
    else resize();
  }

  function resize(): void {
    session.edit(resized(session.level, size, session.rock));
    session.cursor.set(null);
    camera.showAll();
    close();
  }

  return (
    <>
      {(['width', 'height'] as const).map((side) => (
        <Slider
          key={side}
          label={text[side]}
          least={SMALLEST_SIDE}
          most={LIMITS.side}
          value={size[side]}
          onChange={(length) => setSize({ ...size, [side]: length })}
        />
      ))}
      <Choice
        label={text.anchor}
        choices={text.anchors}
        value={size.anchor}
        onChange={(anchor) => setSize({ ...size, anchor })}
      />
      <div class={styles.buttons}>
        <button type="button" class="button main" disabled={isSame} onClick={askOrResize}>
          {text.resize}
        </button>
      </div>
      {cut && <CutWarning cut={cut} onCancel={() => setCut(undefined)} onConfirm={resize} />}
    </>
  );
}

function CutWarning({ cut, onCancel, onConfirm }: { cut: Cut; onCancel(): void; onConfirm(): void }): VNode {
  const text = useText(editorText);
  return (
    <Dialog title={text.cutTitle} onClose={onCancel}>
      <p role="alert">{text.cutWarning}</p>
      <ul>
        {cut.blocks > 0 && <li>{`${text.cutBlocks}: ${cut.blocks}`}</li>}
        {cut.placed > 0 && <li>{`${text.cutPlaced}: ${cut.placed}`}</li>}
      </ul>
      <div class={styles.buttons}>
        <button type="button" class="button" onClick={onCancel}>
          {text.keepSize}
        </button>
        <button type="button" class="button main" onClick={onConfirm}>
          {text.cut}
        </button>
      </div>
    </Dialog>
  );
}
