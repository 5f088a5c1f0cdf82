/** The ways to reason about a chamber, easiest first. */
export const TECHNIQUES = ['count', 'lastAtom', 'entrance', 'trace', 'remedy', 'route', 'whatIf', 'chain'] as const;

export type Technique = (typeof TECHNIQUES)[number];

export const GRADES = ['easy', 'medium', 'hard'] as const;

/** How hard a board of Deduce is. */
export type Grade = (typeof GRADES)[number];

export function techniquesUpTo(hardest: Technique): Technique[] {
  return TECHNIQUES.slice(0, TECHNIQUES.indexOf(hardest) + 1);
}
