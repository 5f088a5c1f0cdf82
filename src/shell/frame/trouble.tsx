import type { VNode } from 'preact';
import { writesDone } from '../../storage/database.ts';
import { slotOf, withPutAway } from '../../storage/saves.ts';
import { currentLanguage, useText } from '../../ui/text.ts';
import { dropParameters } from '../navigation.ts';
import { Problem } from '../problem.tsx';
import { shellText } from '../text.ts';
import type { Trouble } from './session.ts';
import { frameText } from './text.ts';
import type { Visit } from './visit.ts';

function WayOut({ name, main = true, onClick }: { name: string; main?: boolean; onClick(): void }): VNode {
  return (
    <button type="button" class={main ? 'button main' : 'button'} onClick={onClick}>
      {name}
    </button>
  );
}

export function TroubleScreen({ visit, trouble }: { visit: Visit; trouble: Trouble }): VNode {
  const { listing, session, dealer } = visit;
  const text = useText(frameText);
  const shell = useText(shellText);
  const slot = session.game.value?.slot;

  function openWithoutLink(): void {
    dropParameters();
    dealer.followLink('');
  }

  async function restart(): Promise<void> {
    await writesDone();
    location.reload();
  }

  /** For a save that brings the same crash back each time. It can still be taken back. */
  async function restartAfresh(name: string): Promise<void> {
    await slotOf(listing.id, name).update(withPutAway);
    dropParameters();
    location.reload();
  }

  switch (trouble.kind) {
    case 'link':
      return (
        <Problem message={`${trouble.words[currentLanguage()]} ${text.nothingLost}`}>
          <WayOut name={text.openGame(listing.title)} onClick={openWithoutLink} />
        </Problem>
      );
    case 'elsewhere':
      return (
        <Problem message={text.elsewhere}>
          <WayOut name={text.continueHere} onClick={openWithoutLink} />
        </Problem>
      );
    case 'newer':
      return <Problem message={shell.outdated} />;
    case 'crashed':
      return (
        <Problem message={shell.broken}>
          <WayOut name={shell.restart} onClick={restart} />
          {slot && <WayOut name={text.newGame} main={false} onClick={() => restartAfresh(slot)} />}
        </Problem>
      );
  }
}
