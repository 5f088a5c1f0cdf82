import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isRealGame } from '../../contract/origin.ts';
import type { Shapes } from '../../engine/game.ts';
import { placesOf, scoresOf } from '../../storage/scores.ts';
import { PressButton } from '../../ui/buttons.tsx';
import type { Play } from '../../ui/disk.ts';
import { Icon, LEFT, MENU, PAUSE } from '../../ui/icon.tsx';
import { useControls } from '../../ui/input-hooks.ts';
import { bindingsOf, FRAME_KEYS, useKeyTable } from '../../ui/keymap.ts';
import { shareLink } from '../../ui/share.ts';
import { useText } from '../../ui/text.ts';
import { useStored, useWatched } from '../../ui/watching.ts';
import { shareResult } from '../challenge/share.ts';
import { goBack, leadsHome } from '../navigation.ts';
import { shellText } from '../text.ts';
import { GameOver } from './game-over.tsx';
import { isPractice, type OpenGame } from './open-game.ts';
import { phaseOf } from './pace.ts';
import { PauseMenu } from './pause-menu.tsx';
import { outcomeOf, sharedBoardOf } from './result-recorder.ts';
import { hasRibbon, Ribbon } from './ribbon.tsx';
import { SearchProgress } from './search-progress.tsx';
import { Sheets } from './sheets.tsx';
import { frameText } from './text.ts';
import { TroubleScreen } from './trouble.tsx';
import type { Visit } from './visit.ts';
import { useWakeLock } from './wake-lock.ts';

const PAD = { start: 'pause' } as const;

/** A puzzle shares the result that stands, so that practice cannot be passed off as a first try. */
function share({ listing, disk }: Visit, game: OpenGame): void {
  const [result] = game.status.results;
  const board = sharedBoardOf(game);
  const { value, marks } = (isPractice(game) ? game.standing : result && outcomeOf(game, result)) ?? {};
  if (typeof value === 'number' && marks) shareResult(listing, disk, { value, marks, board });
  else if (board) shareLink(`#/${listing.id}?${board}`, listing.title);
}

function playOf(visit: Visit): Play<Shapes> {
  const { session, launcher } = visit;
  return {
    send: (input) => visit.send(input),
    adjust: (input) => session.adjust(input),
    show: (look) => session.look(look),
    onCue: (listener) => session.onCue(listener),
    pause: () => session.pace.hold(),
    openSheet: (sheet) => session.pace.showSheet(sheet),
    newGame: () => launcher.newGame(),
    restart: () => launcher.restart(),
    shareResult: () => session.game.value && share(visit, session.game.value),
    start: (dealt) => launcher.start(dealt),
    resume: (like, otherwise) => launcher.resumeLatest(like, otherwise),
    leave: () => launcher.leave(),
  };
}

/** All that lies over the canvas. */
export function Frame({ visit, onStartAfresh }: { visit: Visit; onStartAfresh(): void }): VNode {
  const game = useWatched(visit.session.game);
  const trouble = useWatched(visit.session.trouble);
  if (trouble) return <TroubleScreen visit={visit} trouble={trouble} onStartAfresh={onStartAfresh} />;
  return (
    <main class={game && hasRibbon(game) ? 'challenge' : undefined}>
      <h1 class="unseen">{visit.listing.title}</h1>
      {game && <Sitting key={game.sitting} visit={visit} game={game} />}
      <SearchProgress />
    </main>
  );
}

/** It leads back to wherever the game was opened from. */
function BackButton({ visit: { disk }, game: { origin } }: { visit: Visit; game: OpenGame }): VNode {
  const { toEditor } = useText(frameText);
  const { home, back } = useText(shellText);
  const way =
    origin.kind === 'test'
      ? { label: toEditor, onPress: () => disk.leaveTest?.(origin.level) }
      : { label: leadsHome() ? home : back, onPress: goBack };
  return (
    <PressButton class="corner back" {...way}>
      <Icon path={LEFT} />
    </PressButton>
  );
}

function Sitting({ visit, game }: { visit: Visit; game: OpenGame }): VNode {
  const { listing, disk, session } = visit;
  const { id, status, origin, board } = game;
  const { pace } = session;
  const text = useText(frameText);
  const pacing = useWatched(pace);
  const options = useWatched(disk.options);
  const tables = useStored(scoresOf(listing.id));
  const play = useMemo(() => playOf(visit), [visit]);
  const keyTable = useKeyTable(disk.keymap);
  const keys = useMemo(() => ({ ...bindingsOf(keyTable, FRAME_KEYS), Escape: 'pause' as const }), [keyTable]);
  const phase = phaseOf(pacing);
  const ending = status.over && disk.asksName === true && isRealGame(origin);
  const timed = !status.over && (status.againstClock || disk.coversOnPause === true);
  const screen = { status, options, phase, play, places: placesOf(tables, id), origin, board };

  useWakeLock(phase !== 'paused' && !status.over && origin.kind !== 'demo', status.againstClock);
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
      {ending && <GameOver visit={visit} game={game} screen={screen} />}
      {hasRibbon(game) && <Ribbon visit={visit} game={game} />}
      <BackButton visit={visit} game={game} />
      {!menuIsUp && !ending && (
        <PressButton class="corner menu" label={timed ? text.pause : text.menu} onPress={() => pace.hold()}>
          <Icon path={timed ? PAUSE : MENU} />
        </PressButton>
      )}
      {pacing.sheet && <Sheets key={pacing.sheet} visit={visit} game={game} sheet={pacing.sheet} />}
    </>
  );
}
