export const texts = {
  lighting: 'Light and shadow',
  lightingNote: 'Needs the sharp picture.',

  gyro: 'Gyro aim',
  gyroNote: 'Turn the phone to aim. Dragging still works.',
  gyroSpeed: 'Gyro speed',
  gyroRefused:
    'Gyro aim needs your permission to read motion. To be asked again, close the app or the browser and reopen it.',
  gyroTurnedOff: 'Gyro aim is off, as permission to read motion was refused.',
  gyroSilent: 'This device reports no motion. It has no gyroscope, or the browser blocks it.',

  arrange: 'Arrange the buttons',
  layouts: { uprightLayout: 'Drag it (upright layout)', sidewaysLayout: 'Drag it (sideways layout)' },
  stick: 'Stick',
  move: (name: string): string => `Move: ${name}`,
  size: 'Size',
  opacity: 'Opacity',
  reset: 'Reset',
  done: 'Done',

  keep: 'Keep this level',
  kept: 'Kept under “Make a level”',
};

export type Texts = typeof texts;
