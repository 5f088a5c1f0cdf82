import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Shapes } from '../../engine/game.ts';
import { swallowGhostClick } from '../../input/ghost-click.ts';
import { type SlotInUse, slotOf, slotsInUse } from '../../storage/saves.ts';
import type { ScreenProps } from '../../ui/disk.ts';
import { CUP, HELP, Icon, PLAY, PLUS, SLIDERS, SPEAKER, UNDO } from '../../ui/icon.tsx';
import { useGestures } from '../../ui/input-hooks.ts';
import { useText } from '../../ui/text.ts';
import { challengeText } from '../challenge/text.ts';
import type { OpenGame } from './open-game.ts';
import { frameText } from './text.ts';
import type { Visit } from './visit.ts';

const SHEETS = [
  ['options', SLIDERS],
  ['help', HELP],
  ['scores', CUP],
  ['settings', SPEAKER],
] as const;

interface PauseMenuProps {
  visit: Visit;
  game: OpenGame;
  screen: ScreenProps<Shapes, unknown>;
  timed: boolean;
}

/** Also what a game against the clock opens with. */
export function PauseMenu({ visit, game, screen, timed }: PauseMenuProps): VNode {
  const { listing, disk, session, dealer } = visit;
  const { slot, status } = game;
  const text = useText(frameText);
  const diskText = useText(disk.text);
  const { slots: challenges } = useText(challengeText);
  const veil = useRef<HTMLDivElement>(null);
  const playButton = useRef<HTMLButtonElement>(null);
  const [others, setOthers] = useState<SlotInUse[]>([]);
  const canTakeBack = slot !== null && slotOf(listing.id, slot).value.replaced !== null;

  useLayoutEffect(() => {
    const opener = document.activeElement;
    playButton.current?.focus({ preventScroll: true });
    return () => {
      // Only to a board: any other button would take Space from the game.
      if (opener instanceof HTMLElement && opener.closest('[data-board]')) queueMicrotask(() => opener.focus());
    };
  }, []);
  useEffect(() => {
    slotsInUse(listing.id).then((slots) => setOthers(slots.filter(({ name, save }) => name !== slot && save.begun)));
  }, [listing, slot]);
  useGestures(veil, {
    tap(): void {
      swallowGhostClick();
      // A stray thumb must not restart a game that has just been paused in a tight spot.
      if (!(status.againstClock && status.begun)) session.pace.play();
    },
  });

  return (
    <div class="overlay">
      <div ref={veil} class="veil" />
      <section class="panel">
        <h2>{timed && status.begun ? text.paused : listing.title}</h2>
        <button ref={playButton} type="button" class="button main large" onClick={() => session.pace.play()}>
          <Icon path={PLAY} />
          {timed ? text.play : text.backToGame}
        </button>
        <div class="tiles">
          {SHEETS.map(([sheet, icon]) => (
            <button key={sheet} type="button" onClick={() => session.pace.showSheet(sheet)}>
              <Icon path={icon} />
              {text.sheets[sheet]}
            </button>
          ))}
        </div>
        <div class="menu-items">
          {(status.begun || !status.againstClock) && (
            <button type="button" class="button" onClick={() => dealer.newGame()}>
              <Icon path={PLUS} />
              {text.newGame}
            </button>
          )}
          {canTakeBack && (
            <button type="button" class="button" onClick={() => dealer.takeBack(slot)}>
              <Icon path={UNDO} />
              {text.previousGame}
            </button>
          )}
          {disk.MenuItems && <disk.MenuItems {...screen} />}
          {others.map(({ name }) => (
            <button key={name} type="button" class="button" onClick={() => dealer.resume(name)}>
              {text.resumeSlot(challenges[name] ?? diskText.slotName(name))}
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}
