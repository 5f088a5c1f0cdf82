import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Shapes } from '../../engine/game.ts';
import { placesOf, scoresOf } from '../../storage/scores.ts';
import { PressButton } from '../../ui/buttons.tsx';
import type { Play } from '../../ui/disk.ts';
import { Icon, LEFT, MENU, PAUSE } from '../../ui/icon.tsx';
import { useControls } from '../../ui/input-hooks.ts';
import { bindingsOf, FRAME_KEYS, useKeyTable } from '../../ui/keymap.ts';
import { useText } from '../../ui/text.ts';
import { useStored, useWatched } from '../../ui/watching.ts';
import { isChallenge } from '../challenge/link.ts';
import { shareResult } from '../challenge/share.ts';
import { goBack, leadsHome } from '../navigation.ts';
import { shellText } from '../text.ts';
import { GameOver } from './game-over.tsx';
import { type OpenGame, outcomesOf } from './open-game.ts';
import { phaseOf } from './pace.ts';
import { PauseMenu } from './pause-menu.tsx';
import { Ribbon } from './ribbon.tsx';
import { SearchProgress } from './search-progress.tsx';
import { Sheets } from './sheets.tsx';
import { frameText } from './text.ts';
import { TroubleScreen } from './trouble.tsx';
import type { Visit } from './visit.ts';
import { useWakeLock } from './wake-lock.ts';

const PAD = { start: 'pause' } as const;

function playOf({ listing, disk, session, dealer }: Visit): Play<Shapes> {
  return {
    send: (input) => session.drive.tell({ kind: 'input', input }),
    show: (look) => session.drive.tell({ kind: 'look', look }),
    onCue: (listener) => session.onCue(listener),
    pause: () => session.pace.hold(),
    openSheet: (sheet) => session.pace.showSheet(sheet),
    newGame: () => dealer.newGame(),
    shareResult(): void {
      const [outcome] = session.game.value ? outcomesOf(session.game.value, disk) : [];
      if (outcome) shareResult(listing, disk, outcome);
    },
    start: (dealt) => dealer.start(dealt),
    resume: (slot, otherwise) => dealer.resume(slot, otherwise),
    goBack: (slot) => dealer.goBack(slot),
  };
}

/** All that lies over the canvas. */
export function Frame({ visit }: { visit: Visit }): VNode {
  const game = useWatched(visit.session.game);
  const trouble = useWatched(visit.session.trouble);
  if (trouble) return <TroubleScreen visit={visit} trouble={trouble} />;
  return (
    <main class={game && isChallenge(game.terms) ? 'challenge' : undefined}>
      <h1 class="unseen">{visit.listing.title}</h1>
      {game && <Sitting key={game.sitting} visit={visit} game={game} />}
      <SearchProgress />
    </main>
  );
}

function Sitting({ visit, game }: { visit: Visit; game: OpenGame }): VNode {
  const { listing, disk, session, dealer } = visit;
  const { status, terms } = game;
  const { pace } = session;
  const text = useText(frameText);
  const { home, back } = useText(shellText);
  const pacing = useWatched(pace);
  const options = useWatched(disk.options);
  const tables = useStored(scoresOf(listing.id));
  const play = useMemo(() => playOf(visit), [visit]);
  const keyTable = useKeyTable(disk.keymap);
  const keys = useMemo(() => ({ ...bindingsOf(keyTable, FRAME_KEYS), Escape: 'pause' as const }), [keyTable]);
  const phase = phaseOf(pacing);
  const ending = status.over && disk.asksName === true && game.slot !== null;
  const timed = !status.over && (status.againstClock || disk.coversOnPause === true);
  const screen = { status, options, phase, play, places: placesOf(tables, terms.id), isChallenge: isChallenge(terms) };

  useWakeLock(phase !== 'paused' && !status.over && game.slot !== null, status.againstClock);
  useEffect(() => {
    if (status.begun) dealer.lapse();
  }, [dealer, status.begun]);
  useControls<keyof typeof FRAME_KEYS>({
    enabled: true,
    keys,
    pad: PAD,
    onPress(action): void {
      if (action === 'help') pace.showSheet('help');
      else if (pacing.held) pace.play();
      else if (!ending) pace.hold();
    },
  });

  const menuIsUp = pacing.held && !ending;
  return (
    <>
      <div class="screen" inert={menuIsUp}>
        <disk.Screen {...screen} />
      </div>
      {disk.coversOnPause && timed && (menuIsUp || pacing.sheet) && <div class="cover" />}
      {pacing.count > 0 && (
        <p key={pacing.count} class="count-in" aria-live="assertive">
          {pacing.count}
        </p>
      )}
      {menuIsUp && <PauseMenu visit={visit} game={game} screen={screen} timed={timed} />}
      {ending && <GameOver visit={visit} game={game} play={play} />}
      {screen.isChallenge && <Ribbon visit={visit} game={game} />}
      <PressButton class="corner back" label={leadsHome() ? home : back} onPress={goBack}>
        <Icon path={LEFT} />
      </PressButton>
      {!menuIsUp && !ending && (
        <PressButton class="corner menu" label={timed ? text.pause : text.menu} onPress={() => pace.hold()}>
          <Icon path={timed ? PAUSE : MENU} />
        </PressButton>
      )}
      {pacing.sheet && <Sheets key={pacing.sheet} visit={visit} game={game} sheet={pacing.sheet} />}
    </>
  );
}
