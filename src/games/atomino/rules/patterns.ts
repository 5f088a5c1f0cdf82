// The shapes to fill: `o` is a bubble, and `.` a square of the shape.

export const CROSS = `
  o o o o o o o
  o o o . o o o
  o o o . o o o
  o . . . . . o
  o o o . o o o
  o o o . o o o
  o o o o o o o
  o o o o o o o`;

export const KEY = `
  o o o o o o o
  o o . . . o o
  o o . o . o o
  o o . . . o o
  o o o . o o o
  o o o . . o o
  o o o . o o o
  o o o . . o o`;

export const FLASK = `
  o o o o o o o
  o o . . . o o
  o o o . o o o
  o o o . o o o
  o o . . . o o
  o . . . . . o
  o . . . . . o
  o o o o o o o`;

export const ANCHOR = `
  o o o . o o o
  o o . . . o o
  o o o . o o o
  o o o . o o o
  . o o . o o .
  . . o . o . .
  o . . . . . o
  o o o . o o o`;

export const HEART = `
  o o o o o o o
  o . . o . . o
  . . . . . . .
  . . . . . . .
  o . . . . . o
  o o . . . o o
  o o o . o o o
  o o o o o o o`;

export const ROCKET = `
  o o o . o o o
  o o . . . o o
  o o . o . o o
  o o . . . o o
  o o . . . o o
  o . . . . . o
  . . . . . . .
  . o o . o o .`;

export const BUTTERFLY = `
  . . o o o . .
  . . . o . . .
  . o . . . o .
  . . . . . . .
  o o . . . o o
  o . . . . . o
  o . . o . . o
  o . o o o . o`;
