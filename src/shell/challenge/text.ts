import type { Translations } from '../../i18n/language.ts';

const en = {
  allowedDays: (today: string): string => `a date that has come, written like ${today}`,
  daily: (date: string): string => `Daily · ${date}`,
  toBeat: (result: string): string => `To beat: ${result}`,
  verdicts: {
    won: (result: string): string => `You beat ${result}!`,
    level: (result: string): string => `A draw at ${result}`,
    lost: (result: string): string => `${result} still stands`,
  },
  practice: 'Practice',
  yours: (result: string): string => `Yours: ${result}`,
  points: (count: number, shown: string): string => `${shown} ${count === 1 ? 'point' : 'points'}`,
  dailyOf: (title: string, date: string): string => `${title}, daily of ${date}`,
  dare: 'Can you beat it?',
  marks: { daily: 'daily', speed: (percent: string): string => `at ${percent}% speed` },
};

const de: typeof en = {
  allowedDays: (today) => `ein schon angebrochener Tag in der Form ${today}`,
  daily: (date) => `Tagesaufgabe ${date}`,
  toBeat: (result) => `Zu schlagen: ${result}`,
  verdicts: {
    won: (result) => `${result} geschlagen!`,
    level: (result) => `Gleichstand: ${result}`,
    lost: (result) => `${result} bleibt vorn`,
  },
  practice: 'Übung',
  yours: (result) => `Du: ${result}`,
  points: (count, shown) => `${shown} ${count === 1 ? 'Punkt' : 'Punkte'}`,
  dailyOf: (title, date) => `${title}, Tagesaufgabe vom ${date}`,
  dare: 'Schaffst du es besser?',
  marks: { daily: 'Tagesaufgabe', speed: (percent) => `mit ${percent} % Tempo` },
};

export const challengeText: Translations<typeof en> = { en, de };
