export const texts = {
  close: 'Close',
  linkCopied: 'Link copied.',
  resultCopied: 'Result and link copied.',
  copyRefused: 'The browser refused the clipboard. Copy this by hand:',
  longLink: 'This link is so long that some chat apps will refuse it or cut it off.',
  downloaded: (name: string): string => `“${name}” is in your downloads.`,
  shareResult: 'Share result',
  yourGames: 'Your games',
  searchFailed: 'The search could not be run. Please try again.',
  lesson: (step: number, steps: number): string => `Lesson ${step} of ${steps}`,
  keys: {
    Space: 'Space',
    Enter: 'Enter',
    ShiftLeft: 'Left Shift',
    ShiftRight: 'Right Shift',
    AltLeft: 'Left Alt',
    AltRight: 'Right Alt',
  },
  pan: { left: 'Look left', top: 'Look up', bottom: 'Look down', right: 'Look right' },
  next: 'Next',
  skipLesson: 'End lesson',
  less: (what: string): string => `${what}: less`,
  more: (what: string): string => `${what}: more`,
};

export type Texts = typeof texts;
