// The things of the working week, by name. The page needs these, and not the tables behind them.

export const BREED_NAMES = [
  ...(['peeper', 'pincher', 'chomper'] as const),
  ...(['dart', 'blot', 'drip', 'brolly', 'tape', 'pencil', 'alarm', 'weight'] as const),
];
export type BreedName = (typeof BREED_NAMES)[number];

export const FORMATIONS = ['march', 'split', 'weave', 'ripple', 'wheel', 'snake', 'swing', 'swell', 'lifts'] as const;
export type Formation = (typeof FORMATIONS)[number];

export const ATTACKS = [
  ...(['bomb', 'lob', 'snipe', 'fan', 'spray', 'pour', 'curtain', 'smart'] as const),
  ...(['dive', 'drop', 'mend', 'darts', 'drips', 'pencils'] as const),
];
export type Attack = (typeof ATTACKS)[number];

export const GIFTS = ['coffee', 'wrap', 'doughnut'] as const;
export type Gift = (typeof GIFTS)[number];

export const UPGRADES = [
  ...(['express', 'punch', 'magnet', 'band', 'rebound'] as const),
  ...(['intern', 'letterbox', 'confetti', 'fluid', 'packing'] as const),
];
export type Upgrade = (typeof UPGRADES)[number];
