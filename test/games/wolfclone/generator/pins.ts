export const PINNED_FLOORS = [];
