import type { Translations } from '../../i18n/language.ts';

const en = {
  streak: 'Streak',
  longest: 'Longest',
  finished: 'Finished',
  unread: 'Your streak, and the days that you have finished, cannot be read just now.',
  today: 'Today',
  begun: 'Begun: continue',
  share: (title: string): string => `Share the result in ${title}`,
  rescue: (date: string): string => `There is still time to save your streak: play ${date}`,
  earlierMonth: 'Month before',
  laterMonth: 'Month after',
  dayName: (date: string, done: number, of: number, inTime: boolean): string =>
    `${date}: ${done} of ${of} done${inTime ? ', counts for the streak' : ''}`,
  rules: [
    'Everyone gets the same four boards on the same date. The puzzles grow harder from Monday to Sunday.',
    'Any one of them keeps your streak going, for as long as it is still that date somewhere on Earth. Earlier days stay open.',
    'In a puzzle your first result stands; against the clock, your best.',
  ],
};

const de: typeof en = {
  streak: 'Serie',
  longest: 'Längste',
  finished: 'Geschafft',
  unread: 'Deine Serie und die geschafften Tage lassen sich gerade nicht lesen.',
  today: 'Heute',
  begun: 'Begonnen: weiterspielen',
  share: (title) => `Ergebnis in ${title} teilen`,
  rescue: (date) => `Noch kannst du deine Serie retten: ${date} spielen`,
  earlierMonth: 'Voriger Monat',
  laterMonth: 'Nächster Monat',
  dayName: (date, done, of, inTime) => `${date}: ${done} von ${of} geschafft${inTime ? ', zählt für die Serie' : ''}`,
  rules: [
    'Am selben Datum bekommen alle dieselben vier Aufgaben. Die Rätsel werden von Montag bis Sonntag schwerer.',
    'Eine davon genügt für deine Serie, solange irgendwo auf der Erde noch dieses Datum ist. Frühere Tage bleiben offen.',
    'Bei Rätseln zählt dein erstes Ergebnis, bei Spielen auf Zeit dein bestes.',
  ],
};

export const dailyText: Translations<typeof en> = { en, de };
