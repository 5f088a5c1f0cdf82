import type { SearchFunction, SearchReply, SearchRequest } from '../engine/search.ts';
import { Watched } from '../storage/watched.ts';
import { notify } from './notice.ts';
import { inEveryLanguage } from './text.ts';
import { words } from './words.ts';

/** The search under way. The frame shows a long one, with a way to cancel it. */
export const searching = new Watched<{ share: number | undefined } | null>(null);

let worker: Worker | null = null;
let answer: ((found: unknown) => void) | null = null;

function finish(found: unknown): void {
  answer?.(found);
  answer = null;
  searching.set(null);
}

/** Ends the worker, and with it any search, which then yields undefined. */
export function cancelSearch(): void {
  worker?.terminate();
  worker = null;
  finish(undefined);
}

function startWorker(): Worker {
  const started = new Worker(new URL('../searcher.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<SearchReply>): void => {
    if (data.kind === 'found') finish(data.found);
    else searching.set({ share: data.share });
  };
  started.onerror = (event): void => {
    event.preventDefault();
    cancelSearch();
    notify({ words: inEveryLanguage(words, (text) => text.searchFailed), alert: true });
  };
  return started;
}

type Search<Searches extends Record<string, SearchFunction>> = <Name extends keyof Searches & string>(
  name: Name,
  request: Parameters<Searches[Name]>[0],
) => Promise<ReturnType<Searches[Name]> | undefined>;

/**
 * Runs the functions of a game's `searches.ts` in a second worker, one at a time: a new search cancels the last.
 * `const search = searchesOf<typeof import('./searches.ts')>('wbrain')`
 */
export function searchesOf<Searches extends Record<string, SearchFunction>>(game: string): Search<Searches> {
  return (name, request) =>
    new Promise((resolve) => {
      if (answer) cancelSearch();
      answer = resolve as (found: unknown) => void;
      searching.set({ share: undefined });
      worker ??= startWorker();
      worker.postMessage({ game, name, request } satisfies SearchRequest);
    });
}
