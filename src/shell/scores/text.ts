import type { Translations } from '../../i18n/language.ts';

const en = {
  columns: { place: 'Place', who: 'Who and when', result: 'Result', share: 'Share' },
  share: (result: string): string => `Share ${result}`,
  none: 'No scores yet. Finish a game, and it will stand here.',
  notPlayed: 'No scores yet',
  unread: 'Your scores cannot be read just now',
  table: 'Table',
  played: 'Played',
  best: 'Best',
  typical: 'Typical',
  overTime: 'Over time',
  better: { highest: 'Higher is better', lowest: 'Lower is better' },
  chart: (count: number, first: string, last: string): string =>
    `A chart of the last ${count} results, the first ${first} and the latest ${last}`,
  chartLater: 'A chart appears after the second game.',
  latest: 'Latest',
  name: 'Name',
  addName: 'Add a name',
  rename: 'Change the name',
};

const de: typeof en = {
  columns: { place: 'Platz', who: 'Wer und wann', result: 'Ergebnis', share: 'Teilen' },
  share: (result) => `${result} teilen`,
  none: 'Noch keine Rekorde. Spiel eine Partie zu Ende, dann steht sie hier.',
  notPlayed: 'Noch keine Rekorde',
  unread: 'Deine Rekorde lassen sich gerade nicht lesen',
  table: 'Tabelle',
  played: 'Gespielt',
  best: 'Rekord',
  typical: 'Typisch',
  overTime: 'Verlauf',
  better: { highest: 'Mehr ist besser', lowest: 'Weniger ist besser' },
  chart: (count, first, last) =>
    `Ein Diagramm der letzten ${count} Ergebnisse, das erste ${first}, das neueste ${last}`,
  chartLater: 'Nach der zweiten Partie erscheint hier ein Diagramm.',
  latest: 'Zuletzt',
  name: 'Name',
  addName: 'Namen eintragen',
  rename: 'Namen ändern',
};

export const scoresText: Translations<typeof en> = { en, de };
