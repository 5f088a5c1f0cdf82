import type { SearchFunction, SearchReply, SearchRequest } from '../contract/messages.ts';
import { Observable } from '../lib/observable.ts';

/** The search under way. The frame shows a long one, with a way to cancel it. */
export const searching = new Observable<{ share: number | undefined } | null>(null);

/** Counts the searches whose worker would not run. */
export const searchFailures = new Observable(0);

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
  const started = new Worker(new URL('./entries/searcher.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<SearchReply>): void => {
    if (data.kind === 'found') finish(data.found);
    else searching.set({ share: data.share });
  };
  started.onerror = (event): void => {
    event.preventDefault();
    cancelSearch();
    searchFailures.set(searchFailures.value + 1);
  };
  return started;
}

type Search<Searches extends Record<string, SearchFunction>> = <Name extends keyof Searches & string>(
  name: Name,
  request: Parameters<Searches[Name]>[0],
) => Promise<ReturnType<Searches[Name]> | undefined>;

/**
 * Runs the functions of a game's `searches.ts` in a second worker, one at a time: a new search cancels the last.
 * `const search = searchesOf<typeof import('./searches.ts')>('game-id')`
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
