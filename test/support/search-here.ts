// Stands in for `ui/search.ts`. Node has no module workers, so a search runs right here.
export const searchesOf = (game) => async (name, request) =>
  (await import(`../../src/games/${game}/searches.ts`))[name](request, () => {});
