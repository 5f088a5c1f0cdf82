import { useEffect } from 'preact/hooks';
import { phrase } from '../../../../i18n/catalogue.ts';
import { askForMotion, type MotionPermission, watchGyro } from '../../../../input/gyro.ts';
import { watchActivation } from '../../../../input/listen.ts';
import { notify } from '../../../../ui/dialogs/notice.ts';
import { useLatest } from '../../../../ui/hooks/observe.ts';
import { changeOptions, type Options } from '../../setup/options.ts';
import { controlsText } from './text/index.ts';

/** An answer that takes longer than this is waiting for the player. */
const PROMPT_SHOWS_AFTER_MS = 400;

/** iOS forgets its answer when the app is closed, while the option stays on. */
let isGranted = false;

export async function askForGyro(): Promise<MotionPermission> {
  const answer = await askForMotion();
  isGranted = answer === 'granted';
  return answer;
}

/** Asks at the next tap. A refusal turns the option off, and says so. */
function renewPermission(pause: () => void): () => void {
  let isAsking = false;
  return watchActivation(async () => {
    if (isGranted || isAsking) return;
    isAsking = true;
    const pausing = setTimeout(pause, PROMPT_SHOWS_AFTER_MS);
    const answer = await askForGyro();
    clearTimeout(pausing);
    isAsking = false;
    if (answer !== 'denied') return;
    changeOptions({ gyro: false });
    notify({ message: phrase(controlsText, (text) => text.gyroTurnedOff) });
  });
}

interface GyroAim {
  active: boolean;
  turn(angle: number): void;
  pause(): void;
}

export function useGyroAim({ gyro, gyroSpeed }: Options, aim: GyroAim): void {
  const latest = useLatest(aim);
  useEffect(() => (gyro ? renewPermission(() => latest.current.pause()) : undefined), [gyro, latest]);
  useEffect(() => {
    if (!gyro || !aim.active) return undefined;
    return watchGyro((angle) => {
      if (angle !== 0) latest.current.turn(angle * gyroSpeed);
    });
  }, [gyro, gyroSpeed, aim.active, latest]);
}
