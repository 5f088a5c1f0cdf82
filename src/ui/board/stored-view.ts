import * as v from 'valibot';
import { isRealGame, type Origin } from '../../contract/origin.ts';
import { finite, within } from '../../lib/schemas.ts';
import { StoredRecord } from '../../storage/stored-record.ts';
import { useStored } from '../hooks/observe.ts';

const MOST_BOARDS = 50;
const MOST_SCALE = 100;

const viewSchema = v.object({
  key: v.string(),
  /** Its `Viewport`. */
  lens: v.optional(v.object({ scale: within(1, MOST_SCALE), centre: v.object({ x: finite, y: finite }) })),
  tool: v.optional(v.string()),
});

/** How the player has left a board: its zoom, and the tool in hand. It is no part of a game's state. */
type View = v.InferOutput<typeof viewSchema>;

/** The one changed last comes first. */
const views = new StoredRecord<View[]>('views', { version: 1, schema: v.array(viewSchema), initial: [] });

/** A view belongs to a board rather than to a saved game, since a game is saved only from its first move. */
export function viewKey(game: string, { origin, board }: { origin: Origin; board: string | undefined }): string {
  return `${game}?${isRealGame(origin) ? board : origin.kind}`;
}

export function useStoredView(key: string): View {
  return useStored(views).find((view) => view.key === key) ?? { key };
}

export function storeView(key: string, change: Omit<View, 'key'>): void {
  views.update((before) => {
    const changed = { ...before.find((view) => view.key === key), ...change, key };
    return [changed, ...before.filter((view) => view.key !== key)].slice(0, MOST_BOARDS);
  });
}
