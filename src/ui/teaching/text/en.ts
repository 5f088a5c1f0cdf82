export const texts = {
  freePlay: 'Free play',
  bookmark: {
    here: 'Bookmark set. Try an idea, and come back here in one tap.',
    behind: 'Go back to the bookmark, or keep what you have tried.',
    keep: 'Keep',
  },
  nextChapter: (name: string): string => `Next chapter: ${name}.`,
  lastBoard: 'That was the last board.',
};

export type Texts = typeof texts;
