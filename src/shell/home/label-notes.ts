import { slotsInUse } from '../../storage/saves.ts';
import { scoresOf } from '../../storage/scores.ts';
import { resultText } from '../../ui/figures.ts';

/** What is written on a disk's label from the player's records. */
export interface LabelNotes {
  /** From the table played last. */
  best: string | undefined;
  inProgress: boolean;
}

export async function labelNotesOf(game: string): Promise<LabelNotes> {
  const [[table], slots] = await Promise.all([scoresOf(game).load(), slotsInUse(game)]);
  const entry = table?.entries[0];
  return { best: entry && resultText(entry.value, table.unit), inProgress: slots.some(({ save }) => save.begun) };
}
