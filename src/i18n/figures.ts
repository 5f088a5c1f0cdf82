import { type Day, dayAfter, localDay } from '../lib/days.ts';
import { currentLanguage } from './language.ts';

/** As `1:05`, or `1:01:05` from an hour on. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${twoDigits(whole % 60)}` : `${minutes}:${twoDigits(whole % 60)}`;
}

export function resultText(value: number, unit: 'points' | 'seconds' | 'count'): string {
  return unit === 'seconds' ? clockText(value) : value.toLocaleString(currentLanguage());
}

/** The player's own variety of the app's language, which decides whether the day or the month comes first. */
function dateLocale(): string {
  const language = currentLanguage();
  return navigator.languages.find((tag) => tag.toLowerCase().startsWith(language)) ?? language;
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Making a format is slow, and a calendar asks for the same one thirty times. */
export function dayText(day: Day, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  const locale = dateLocale();
  const key = locale + JSON.stringify(style);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format.format(new Date(day));
}

/** As `today, 14:05` or `yesterday, 23:10`, and as a date for anything earlier. */
export function momentText(time: number, now: number): string {
  const daysAgo = [0, 1].find((days) => dayAfter(localDay(now), -days) === localDay(time));
  if (daysAgo === undefined) return dayText(localDay(time));
  const day = new Intl.RelativeTimeFormat(currentLanguage(), { numeric: 'auto' }).format(-daysAgo, 'day');
  return `${day}, ${new Date(time).toLocaleTimeString(dateLocale(), { timeStyle: 'short' })}`;
}

/** Joins sentences, leaving out whatever is empty or false. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
