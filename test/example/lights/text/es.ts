import type { Texts } from './en.ts';

export const texts: Texts = {
  credit: 'El juego más pequeño que cabe en Diskbox.',
  tableName: () => 'Menos toques',
  markName: () => '',
  board: 'Luces',
  presses: 'Toques',
  square: (row, column, isLit) => `Fila ${row}, columna ${column}: ${isLit ? 'encendida' : 'apagada'}`,
  progress: (lit) => `${lit} por apagar`,
  goal: 'Apaga todas las luces',
  rule: 'Un toque cambia su casilla y las de al lado.',
};
