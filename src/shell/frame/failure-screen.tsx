import type { VNode } from 'preact';
import { writesDone } from '../../storage/database.ts';
import { useText } from '../../ui/hooks/text.ts';
import { homeText } from '../home/text/index.ts';
import { dropParameters, route } from '../navigation.ts';
import { Problem } from '../problem.tsx';
import { frameText } from '../text/index.ts';
import type { FrameController } from './frame-controller.ts';
import type { Failure } from './game-session.ts';

function WayOut({ name, main = true, onClick }: { name: string; main?: boolean; onClick(): void }): VNode {
  return (
    <button type="button" class={main ? 'button main' : 'button'} onClick={onClick}>
      {name}
    </button>
  );
}

interface FailureProps {
  controller: FrameController;
  failure: Failure;
  /** For a save that brings the same crash back each time. It stays among the player's games. */
  onStartAfresh(): void;
}

export function FailureScreen({ controller, failure, onStartAfresh }: FailureProps): VNode {
  const { listing, session, launcher } = controller;
  const text = useText(frameText);
  const shell = useText(homeText);
  const game = session.game.value;

  function openWithoutLink(): void {
    dropParameters();
    launcher.followLink('');
  }

  async function restart(): Promise<void> {
    await writesDone();
    location.reload();
  }

  switch (failure.kind) {
    case 'link':
      return (
        <Problem message={`${failure.reason()} ${text.nothingLost}`}>
          <WayOut name={text.openGame(listing.title)} onClick={openWithoutLink} />
        </Problem>
      );
    case 'elsewhere':
      return (
        <Problem message={text.elsewhere}>
          {game && <WayOut name={text.continueHere} onClick={() => launcher.resume(game.id)} />}
        </Problem>
      );
    case 'newer':
      return (
        <Problem message={shell.outdated}>
          <WayOut name={text.newGame} main={false} onClick={() => launcher.start()} />
        </Problem>
      );
    case 'unreadable':
      return (
        <Problem message={text.unreadable}>
          <WayOut name={text.tryAgain} onClick={() => controller.follow(route.value)} />
          <WayOut name={text.newGame} main={false} onClick={() => launcher.start()} />
        </Problem>
      );
    case 'crashed':
      return (
        <Problem message={shell.broken}>
          <WayOut name={shell.restart} onClick={restart} />
          <WayOut name={text.newGame} main={false} onClick={onStartAfresh} />
        </Problem>
      );
  }
}
