import type { SearchFunction, SearchReply, SearchRequest } from '../../contract/messages.ts';

const SEARCHES = import.meta.glob<Record<string, SearchFunction>>('../../games/*/solver/searches.ts');
const SMALLEST_STEP = 0.02;

function reply(message: SearchReply): void {
  postMessage(message);
}

export async function search({ game, name, request }: SearchRequest): Promise<void> {
  const run = (await SEARCHES[`../../games/${game}/solver/searches.ts`]?.())?.[name];
  if (!run) throw new Error(`${game} has no search named ${name}.`);
  let reported = 0;
  const found = run(request as never, (share) => {
    if (Math.abs(share - reported) < SMALLEST_STEP) return;
    reported = share;
    reply({ kind: 'progress', share });
  });
  reply({ kind: 'found', found });
}
