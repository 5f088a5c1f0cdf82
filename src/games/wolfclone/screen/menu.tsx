import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MenuProps, OptionsProps } from '../../../contract/screen.ts';
import { preferences } from '../../../storage/preferences.ts';
import { MenuItem } from '../../../ui/controls/buttons.tsx';
import { Choice, Slider, Toggle } from '../../../ui/controls/fields.tsx';
import { useObservable } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { openEditor } from '../editor/links.ts';
import { overtimeText } from '../overtime/text/index.ts';
import { BRIGHTNESS, coupled, type Options, SENSITIVITY, showsLight, useDimming } from '../setup/options.ts';
import { fightText, wolfcloneText } from '../text/index.ts';
import type { WolfClone } from '../types.ts';
import { Arranger } from './controls/arranger.tsx';
import formStyles from './controls/forms.module.css';
import { GyroForm } from './controls/gyro-form.tsx';
import { percent } from './controls/percent.ts';
import { controlsText } from './controls/text/index.ts';
import { PerksItem } from './overtime/run-parts.tsx';

export function MenuItems({ status, origin, board, play }: MenuProps<WolfClone, Options>): VNode {
  const text = useText(wolfcloneText);
  const { sameFloors } = useText(overtimeText);
  const { run, begun } = status;
  // On the score card of a link or a daily, Play again does that.
  const offersReplay = run?.totals && origin.kind !== 'own';
  const editor = origin.kind === 'test' || origin.kind === 'level' ? origin.kind : 'own';
  return (
    <>
      {run && run.perks.length > 0 && <PerksItem run={run} />}
      {begun && !offersReplay && <MenuItem name={run ? sameFloors : text.restart} onClick={play.restart} />}
      {!run && (
        <MenuItem name={text.toEditor[editor]} onClick={editor === 'test' ? play.leave : () => openEditor(board)} />
      )}
    </>
  );
}

export function OptionsForm({ options, change }: OptionsProps<Options>): VNode {
  const { options: names, difficulties } = useText(wolfcloneText);
  const fight = useText(fightText(options.kids));
  const text = useText(controlsText);
  const { leftHanded } = useObservable(preferences);
  const dimming = useDimming(options);
  const [isArranging, setArranging] = useState(false);

  function field<Name extends keyof Options>(
    name: Name,
  ): { value: Options[Name]; onChange(value: Options[Name]): void } {
    return { value: options[name], onChange: (value) => change(coupled({ [name]: value })) };
  }

  return (
    <>
      <h3>{names.game}</h3>
      <Choice label={names.difficulty} note={names.difficultyNote} choices={difficulties} {...field('difficulty')} />
      <Toggle label={names.kids} note={names.kidsNote} {...field('kids')} />

      <h3>{names.controls}</h3>
      <Slider
        label={names.sensitivity}
        shown={percent(options.sensitivity)}
        {...SENSITIVITY}
        {...field('sensitivity')}
      />
      <GyroForm options={options} change={change} />
      <Choice label={names.buttonSize} choices={names.sizes} {...field('buttonSize')} />
      <button type="button" class={classes('button', formStyles.arrange)} onClick={() => setArranging(true)}>
        {text.arrange}
      </button>
      {isArranging && <Arranger options={options} change={change} onClose={() => setArranging(false)} />}
      <Toggle
        label={names.leftHanded}
        value={leftHanded}
        onChange={(value) => preferences.update((before) => ({ ...before, leftHanded: value }))}
      />
      <Toggle label={names.aimAssist} {...field('aimAssist')} />
      <Toggle label={fight.autoFire} {...field('autoFire')} />
      <Choice label={names.mouse} note={names.mouseNote} choices={names.mice} {...field('mouse')} />

      <h3>{names.view}</h3>
      <Choice label={names.picture} choices={names.pictures} {...field('picture')} />
      <Toggle label={text.lighting} note={text.lightingNote} {...field('lighting')} value={showsLight(options)} />
      <Slider label={names.brightness} shown={percent(options.brightness)} {...BRIGHTNESS} {...field('brightness')} />
      <Toggle label={names.headBob} {...field('headBob')} />
      <Toggle
        label={names.dimming}
        note={names.dimmingNote}
        value={dimming}
        onChange={(on) => change({ dimming: on, dimmingChosen: true })}
      />
      <Toggle label={names.smallMap} {...field('smallMap')} />
      <Choice label={names.viewWidth} choices={names.sizes} {...field('viewWidth')} />
      <Choice label={names.focalLength} choices={names.focalLengths} {...field('focalLength')} />
      <Toggle label={names.floor} note={names.floorNote} {...field('floor')} />
      <Toggle label={names.depthCueing} {...field('depthCueing')} />
    </>
  );
}
