import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.tsx';
import type { Sheet } from '../../ui/disk.ts';
import { useText } from '../../ui/text.ts';
import { useWatched } from '../../ui/watching.ts';
import { KeysForm } from '../keys/keys-form.tsx';
import { GameHelp } from '../pages/game-help.tsx';
import { SettingsForm } from '../pages/settings-form.tsx';
import { Statistics } from '../scores/statistics.tsx';
import type { OpenGame } from './open-game.ts';
import { frameText } from './text.ts';
import type { Visit } from './visit.ts';

export function Sheets({ visit, game, sheet }: { visit: Visit; game: OpenGame; sheet: Sheet }): VNode {
  const { listing, disk, session, dealer } = visit;
  const text = useText(frameText);
  const options = useWatched(disk.options);
  const [optionsBefore] = useState(options);

  function change(some: object): void {
    disk.options.update((before) => ({ ...(before as object), ...some }));
  }

  function close(): void {
    session.pace.showSheet(null);
    // Only now, so that several options can be changed in one visit.
    if (sheet === 'options' && disk.needsNewGame?.(options, optionsBefore, game.status)) dealer.newGame(true);
  }

  return (
    <Dialog title={text.sheets[sheet]} onClose={close}>
      {sheet === 'options' && <disk.OptionsForm options={options} change={change} />}
      {sheet === 'options' && <KeysForm keymap={disk.keymap} />}
      {sheet === 'help' && <GameHelp disk={disk} />}
      {sheet === 'scores' && <Statistics listing={listing} disk={disk} current={game.terms.id} />}
      {sheet === 'settings' && <SettingsForm />}
    </Dialog>
  );
}
