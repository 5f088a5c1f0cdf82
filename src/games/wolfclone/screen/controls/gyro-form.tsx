import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OptionsProps } from '../../../../contract/screen.ts';
import { watchGyro } from '../../../../input/gyro.ts';
import { combineStops } from '../../../../input/listen.ts';
import { Slider, Toggle } from '../../../../ui/controls/fields.tsx';
import { useText } from '../../../../ui/hooks/text.ts';
import { GYRO_SPEED, type Options } from '../../setup/options.ts';
import styles from './forms.module.css';
import { askForGyro } from './gyro-aim.ts';
import { percent } from './percent.ts';
import { controlsText } from './text/index.ts';

/** A gyroscope reports many times a second, also at rest. */
const SILENT_AFTER_MS = 1500;

function useSensorSilence(isOn: boolean): boolean {
  const [isSilent, setSilent] = useState(false);
  useEffect(() => {
    if (!isOn) return undefined;
    const timer = setTimeout(() => setSilent(true), SILENT_AFTER_MS);
    function reset(): void {
      clearTimeout(timer);
      setSilent(false);
    }
    return combineStops(watchGyro(reset), reset);
  }, [isOn]);
  return isSilent;
}

export function GyroForm({ options: { gyro, gyroSpeed }, change }: OptionsProps<Options>): VNode {
  const text = useText(controlsText);
  const [question, setQuestion] = useState<'none' | 'open' | 'refused'>('none');
  const isSilent = useSensorSilence(gyro);

  async function turnOn(): Promise<void> {
    setQuestion('open');
    const isGranted = (await askForGyro()) === 'granted';
    change({ gyro: isGranted });
    setQuestion(isGranted ? 'none' : 'refused');
  }

  return (
    <>
      <Toggle
        label={text.gyro}
        note={text.gyroNote}
        value={gyro || question === 'open'}
        onChange={(on) => (on ? turnOn() : change({ gyro: false }))}
      />
      {(question === 'refused' || isSilent) && (
        <p class={styles.caution} role="alert">
          {isSilent ? text.gyroSilent : text.gyroRefused}
        </p>
      )}
      {gyro && (
        <Slider
          label={text.gyroSpeed}
          shown={percent(gyroSpeed)}
          {...GYRO_SPEED}
          value={gyroSpeed}
          onChange={(speed) => change({ gyroSpeed: speed })}
        />
      )}
    </>
  );
}
