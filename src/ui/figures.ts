import type { Result } from '../engine/game.ts';
import { currentLanguage } from './text.ts';

/** As `1:05`, or `1:01:05` from an hour on. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${twoDigits(whole % 60)}` : `${minutes}:${twoDigits(whole % 60)}`;
}

export function resultText(value: number, unit: Result['unit']): string {
  return unit === 'seconds' ? clockText(value) : value.toLocaleString(currentLanguage());
}
