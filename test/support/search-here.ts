// Stands in for `the search client`. Node has no module workers, so a search runs right here.
export const searchesOf = (game) => async (name, request) =>
  (await import(`../../src/games/${game}/solver/searches.ts`))[name](request, () => {});
