import type { Texts } from './en.ts';

export const texts: Texts = {
  credit: 'Das kleinste Spiel, das in die Diskbox passt.',
  tableName: () => 'Wenigste Züge',
  markName: () => '',
  board: 'Lichter',
  presses: 'Züge',
  square: (row, column, isLit) => `Zeile ${row}, Spalte ${column}: ${isLit ? 'an' : 'aus'}`,
  progress: (lit) => `Noch ${lit} an`,
  goal: 'Mach alle Lichter aus',
  rule: 'Ein Zug schaltet sein Feld und die Felder daneben um.',
};
