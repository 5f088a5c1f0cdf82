import type { VNode } from 'preact';
import type { Channel } from '../../audio/mixer.ts';
import { playSound, type Sound, vibrate } from '../../audio/sound.ts';
import { LANGUAGE_NAMES } from '../../i18n/language.ts';
import { DEAD_ZONE, type Preferences, preferences } from '../../storage/preferences.ts';
import { Choice, Slider, Toggle } from '../../ui/controls/fields.tsx';
import { useObservable } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { pageText } from '../text/index.ts';

const SAMPLE: Sound = [{ wave: 'triangle', hertz: 660, seconds: 0.18, volume: 0.5 }];
const SAMPLE_VIBRATION_MS = 30;

function change(some: Partial<Preferences>): void {
  preferences.update((before) => ({ ...before, ...some }), Object.keys(some).join());
}

function Volume({ label, channel }: { label: string; channel: Channel }): VNode {
  const text = useText(pageText);
  const setting = `${channel}Volume` as const;
  const percent = Math.round(preferences.value[setting] * 100);

  function slide(value: number): void {
    change({ [setting]: value / 100 });
    playSound(SAMPLE, { channel });
  }

  const shown = percent === 0 ? text.off : `${percent} %`;
  return <Slider label={label} value={percent} least={0} most={100} step={10} shown={shown} onChange={slide} />;
}

export function SettingsForm(): VNode {
  const text = useText(pageText);
  const { vibration, theme, language, leftHanded, speed, flickerGuard, deadZone } = useObservable(preferences);

  function setVibration(on: boolean): void {
    change({ vibration: on });
    vibrate(SAMPLE_VIBRATION_MS);
  }

  return (
    <div>
      <Volume label={text.sound} channel="sound" />
      <Volume label={text.music} channel="music" />
      <Toggle
        label={text.vibration}
        note={'vibrate' in navigator ? undefined : text.cannotVibrate}
        value={vibration}
        onChange={setVibration}
      />
      <Toggle
        label={text.leftHanded}
        note={text.leftHandedNote}
        value={leftHanded}
        onChange={(on) => change({ leftHanded: on })}
      />
      <Choice
        label={text.speed}
        note={text.speedNote}
        choices={text.speeds}
        value={speed}
        onChange={(chosen) => change({ speed: chosen })}
      />
      <Toggle
        label={text.flickerGuard}
        note={text.flickerGuardNote}
        value={flickerGuard}
        onChange={(on) => change({ flickerGuard: on })}
      />
      <Slider
        label={text.deadZone}
        note={text.deadZoneNote}
        value={deadZone}
        shown={`${deadZone} %`}
        {...DEAD_ZONE}
        onChange={(chosen) => change({ deadZone: chosen })}
      />
      <Choice label={text.theme} choices={text.themes} value={theme} onChange={(chosen) => change({ theme: chosen })} />
      <Choice
        label={text.language}
        choices={{ system: text.themes.system, ...LANGUAGE_NAMES }}
        value={language}
        onChange={(chosen) => change({ language: chosen })}
      />
    </div>
  );
}
