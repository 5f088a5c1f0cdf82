export const texts = {
  credit: 'The smallest game that Diskbox can hold.',
  tableName: (): string => 'Fewest presses',
  markName: (): string => '',
  board: 'Lights',
  presses: 'Presses',
  square: (row: number, column: number, isLit: boolean): string =>
    `Row ${row}, column ${column}: ${isLit ? 'on' : 'off'}`,
  progress: (lit: number): string => `${lit} still on`,
  goal: 'Put out every light',
  rule: 'A press switches its square and those beside it.',
};

export type Texts = typeof texts;
