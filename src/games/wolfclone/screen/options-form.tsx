import type { VNode } from 'preact';
import { preferences } from '../../../storage/preferences.ts';
import type { OptionsProps } from '../../../ui/disk.ts';
import { Choice, Slider, Toggle } from '../../../ui/fields.tsx';
import { useText } from '../../../ui/text.ts';
import { useWatched } from '../../../ui/watching.ts';
import { useDimming } from '../dimming.ts';
import { fightText } from '../fight-text.ts';
import { BRIGHTNESS, coupled, type Options, SENSITIVITY } from '../options.ts';
import { wolfcloneText } from '../text.ts';

function percent(share: number): string {
  return `${Math.round(share * 100)} %`;
}

export function OptionsForm({ options, change }: OptionsProps<Options>): VNode {
  const { options: names, difficulties } = useText(wolfcloneText);
  const fight = useText(fightText(options.kids));
  const { leftHanded } = useWatched(preferences);
  const dimming = useDimming(options);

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
      <Choice label={names.buttonSize} choices={names.sizes} {...field('buttonSize')} />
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
