export const texts = {
  lighting: 'Light and shadow',
  lightingNote: 'Needs the sharp picture.',
};

export type Texts = typeof texts;
