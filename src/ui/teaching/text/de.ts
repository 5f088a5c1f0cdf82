import type { Texts } from './en.ts';

export const texts: Texts = {
  freePlay: 'Freies Spiel',
  bookmark: {
    here: 'Merker gesetzt. Probier etwas aus und kehr jederzeit hierher zurück.',
    behind: 'Geh zum Merker zurück oder behalte deinen Versuch.',
    keep: 'Behalten',
  },
  nextChapter: (name) => `Nächstes Kapitel: ${name}.`,
  lastBoard: 'Das war das letzte Brett.',
};
