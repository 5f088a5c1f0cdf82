import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameTypes } from '../../contract/game.ts';
import type { MenuProps, Sheet } from '../../contract/screen.ts';
import { Dialog } from '../../ui/dialogs/dialog.tsx';
import { useObservable } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { KeysForm } from '../keys/keys-form.tsx';
import { GameHelp } from '../pages/game-help.tsx';
import { SettingsForm } from '../pages/settings-form.tsx';
import { Statistics } from '../scores/statistics.tsx';
import { frameText } from '../text/index.ts';
import type { FrameController } from './frame-controller.ts';
import type { OpenGame } from './open-game.ts';
import { YourGames } from './your-games.tsx';

interface SheetProps {
  controller: FrameController;
  game: OpenGame;
}

interface SheetsProps extends SheetProps {
  sheet: Sheet;
  screen: MenuProps<GameTypes, unknown>;
}

export function Sheets({ controller, game, sheet, screen }: SheetsProps): VNode {
  const { listing, disk, session } = controller;
  const text = useText(frameText);
  if (sheet === 'options') return <OptionsSheet controller={controller} game={game} />;
  return (
    <Dialog title={text.sheets[sheet]} onClose={() => session.pauses.showSheet(null)}>
      {sheet === 'help' && <GameHelp disk={disk} />}
      {sheet === 'scores' && <Statistics listing={listing} disk={disk} current={game.id} />}
      {sheet === 'settings' && <SettingsForm />}
      {sheet === 'modes' && disk.screens.Modes && <disk.screens.Modes {...screen} />}
      {sheet === 'games' && <YourGames controller={controller} current={game.id} />}
    </Dialog>
  );
}

/**
 * A new game starts only as the sheet closes, so that several options can be changed in one visit. Over a game that
 * would be resumed, such options wait until then too, or leaving with the sheet open would part them from the board.
 */
function OptionsSheet({ controller, game: { status, origin } }: SheetProps): VNode {
  const { disk, session, launcher } = controller;
  const text = useText(frameText);
  const stored = useObservable(disk.options) as object;
  const [before] = useState(stored);
  const [waiting, setWaiting] = useState({});
  const options = { ...stored, ...waiting };
  const callsForNewGame = (changed: object, from: object): boolean =>
    disk.starts.needsNewGame?.(changed, from, status, origin) === true;

  function store(some: object): void {
    disk.options.update((now) => ({ ...(now as object), ...some }));
  }

  function change(some: object): void {
    if (session.isKept && callsForNewGame({ ...options, ...some }, options)) setWaiting({ ...waiting, ...some });
    else store(some);
  }

  function close(): void {
    session.pauses.showSheet(null);
    if (!callsForNewGame(options, before)) return;
    store(waiting);
    launcher.startWith(options);
  }

  return (
    <Dialog title={text.sheets.options} onClose={close}>
      {disk.screens.OptionsForm && <disk.screens.OptionsForm options={options} change={change} />}
      <KeysForm keymap={disk.keymap} />
    </Dialog>
  );
}
