import { useEffect, useState } from 'preact/hooks';
import { cancelSearch, searchesOf } from '../../../../engine/search-client.ts';

export const search = searchesOf<typeof import('../../solver/searches.ts')>('wolfclone');

export interface Outcome<Found> {
  /** The last that was found, which stays on show while the next is being made. */
  found?: Found;
  state: 'waiting' | 'done' | 'failed';
}

/** Runs a search whenever one of `inputs` changes. */
export function useSearch<Found>(run: () => Promise<Found | undefined>, inputs: unknown[]): Outcome<Found> {
  const [outcome, setOutcome] = useState<Outcome<Found>>({ state: 'waiting' });
  useEffect(() => {
    let isWanted = true;
    setOutcome((before) => ({ ...before, state: 'waiting' }));
    run().then((found) => isWanted && setOutcome({ found, state: found ? 'done' : 'failed' }));
    return () => {
      isWanted = false;
    };
  }, inputs);
  useEffect(() => cancelSearch, []);
  return outcome;
}
