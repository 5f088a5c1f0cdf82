import type { Texts } from './en.ts';

export const texts: Texts = {
  credit: 'Le plus petit jeu que Diskbox puisse contenir.',
  tableName: () => 'Moins de coups',
  markName: () => '',
  board: 'Lampes',
  presses: 'Coups',
  square: (row, column, isLit) => `Ligne ${row}, colonne ${column} : ${isLit ? 'allumée' : 'éteinte'}`,
  progress: (lit) => `Encore ${lit} à éteindre`,
  goal: 'Éteins toutes les lampes',
  rule: 'Un coup inverse sa case et les cases voisines.',
};
