export interface Route {
  /** A game's id or a page's name; empty for home. */
  place: string;
  /** What follows it, as in `#/wolfclone/editor`. */
  page: string;
  query: string;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function readRoute(hash: string): Route {
  const [, path = '', query = ''] = /^#?([^?&]*)[?&]?(.*)$/s.exec(hash) ?? [];
  const [place = '', page = ''] = decoded(path).toLowerCase().replace(/\s/g, '').split('/').filter(Boolean);
  return { place, page, query };
}

/** Finds the route in pasted text: a whole address from any host, perhaps within a sentence, or just `#/...`. */
export function routeInText(text: string): string | null {
  const [found] = /#\/[^\s<>"“”]*/.exec(text.replace(/%23(%2F|\/)\S*/i, decoded)) ?? [];
  return found?.replace(/[.,;:!?)\]']+$/, '') ?? null;
}
