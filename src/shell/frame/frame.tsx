import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameTypes } from '../../contract/game.ts';
import type { Play } from '../../contract/screen.ts';
import { placesOf, scoresOf } from '../../storage/scores.ts';
import { PressButton } from '../../ui/controls/buttons.tsx';
import { Icon, LEFT, MENU, PAUSE } from '../../ui/controls/icon.tsx';
import { shareLink } from '../../ui/dialogs/share.ts';
import { useControls } from '../../ui/hooks/input.ts';
import { bindingsOf, FRAME_KEYS, useKeyTable } from '../../ui/hooks/keymap.ts';
import { useObservable, useStored } from '../../ui/hooks/observe.ts';
import { useText } from '../../ui/hooks/text.ts';
import { classes } from '../../ui/layout/classes.ts';
import { shareResult } from '../challenge/share.ts';
import { homeText } from '../home/text/index.ts';
import { goBack, leadsHome } from '../navigation.ts';
import { frameText } from '../text/index.ts';
import { FailureScreen } from './failure-screen.tsx';
import styles from './frame.module.css';
import type { FrameController } from './frame-controller.ts';
import { NextDaily } from './next-daily.tsx';
import { finishedDayOf, isPractice, type OpenGame } from './open-game.ts';
import { phaseOf } from './pause-controller.ts';
import { PauseMenu } from './pause-menu.tsx';
import { outcomeOf, sharedBoardOf } from './result-recorder.ts';
import { hasRibbon, Ribbon } from './ribbon.tsx';
import { ScoreCard } from './score-card.tsx';
import { SearchProgress } from './search-progress.tsx';
import { Sheets } from './sheets.tsx';
import { TitleCard } from './title-card.tsx';
import { useWakeLock } from './wake-lock.ts';
import { progressOf } from './your-games.tsx';

const PAD = { start: 'pause' } as const;

/** A puzzle shares the result that stands, so that practice cannot be passed off as a first try. */
function share({ listing, disk }: FrameController, game: OpenGame): void {
  const [result] = game.status.ending?.results ?? [];
  const board = sharedBoardOf(game);
  const { value, marks } = (isPractice(game) ? game.standing : result && outcomeOf(game, result)) ?? {};
  if (typeof value === 'number' && marks) shareResult(listing, disk, { value, marks, board });
  else if (board) shareLink(`#/${listing.id}?${board}`, listing.title);
}

function playOf(controller: FrameController): Play<GameTypes> {
  const { session, launcher } = controller;
  const closeSheet = (): void => session.pauses.showSheet(null);
  return {
    send: (input) => controller.send(input),
    adjust: (input) => session.adjust(input),
    show: (look) => session.look(look),
    onCue: (listener) => session.onCue(listener),
    open: (sheet) => (sheet === 'menu' ? session.pauses.hold() : session.pauses.showSheet(sheet)),
    restart: () => launcher.restart(),
    share: () => session.game.value && share(controller, session.game.value),
    start(choice): void {
      closeSheet();
      launcher.start(choice);
    },
    resume(choice): void {
      closeSheet();
      launcher.resumeMode(choice);
    },
    progressOf: (choice) => progressOf(controller, choice),
    next: (choice, options) => launcher.next(choice, options),
    leave: () => controller.leave(),
  };
}

/** All that lies over the canvas. */
export function Frame({ controller, onStartAfresh }: { controller: FrameController; onStartAfresh(): void }): VNode {
  const game = useObservable(controller.session.game);
  const failure = useObservable(controller.session.failure);
  if (failure) return <FailureScreen controller={controller} failure={failure} onStartAfresh={onStartAfresh} />;
  return (
    <main class={classes(game !== null && hasRibbon(game) && styles.challenge)}>
      <h1 class="unseen">{controller.listing.title}</h1>
      {game && <GameScreen key={game.openCount} controller={controller} game={game} />}
      <SearchProgress />
    </main>
  );
}

/** It leads back to wherever the game was opened from. */
function BackButton({ controller, game: { origin } }: { controller: FrameController; game: OpenGame }): VNode {
  const { toEditor } = useText(frameText);
  const { home, back } = useText(homeText);
  const way =
    origin.kind === 'test'
      ? { label: toEditor, onPress: () => controller.leave() }
      : { label: leadsHome() ? home : back, onPress: goBack };
  return (
    <PressButton variant="bare" class={classes(styles.corner, styles.back)} {...way}>
      <Icon path={LEFT} />
    </PressButton>
  );
}

function GameScreen({ controller, game }: { controller: FrameController; game: OpenGame }): VNode {
  const { listing, disk, session } = controller;
  const { id, status, origin, board } = game;
  const { pauses } = session;
  const text = useText(frameText);
  const pauseState = useObservable(pauses);
  const options = useObservable(disk.options);
  const tables = useStored(scoresOf(listing.id));
  const play = useMemo(() => playOf(controller), [controller]);
  const keyTable = useKeyTable(disk.keymap);
  const { held: menuIsUp, isAtTitle } = pauseState;
  // One Escape too many, after a sheet, must not start the game.
  const keys = useMemo(
    () => ({ ...bindingsOf(keyTable, FRAME_KEYS), ...(!isAtTitle && { Escape: 'pause' as const }) }),
    [keyTable, isAtTitle],
  );
  const isDemo = origin.kind === 'demo';
  const phase = phaseOf(pauseState);
  const timed = !status.ending && status.clock !== 'none';
  const screen = { status, options, origin, board, play };
  const finishedDay = finishedDayOf(game);
  const scoreCard = status.ending && <ScoreCard controller={controller} game={game} screen={screen} />;

  useWakeLock(phase !== 'paused' && !status.ending && !isDemo, status.clock === 'race');
  useControls<keyof typeof FRAME_KEYS>({
    enabled: true,
    keys,
    // At an ending, Start belongs to Play again.
    pad: status.ending ? undefined : PAD,
    onPress(action): void {
      if (isDemo) controller.leave();
      else if (action === 'help') pauses.showSheet('help');
      else if (pauseState.held) controller.play();
      else pauses.hold();
    },
  });

  return (
    <>
      <div class={classes(styles.screen, isAtTitle && styles.behindTitle)} inert={menuIsUp}>
        <disk.screens.Screen
          {...screen}
          phase={phase}
          isAtTitle={isAtTitle}
          isPractice={isPractice(game)}
          places={placesOf(tables, id)}
          scoreCard={scoreCard}
          nextDaily={finishedDay ? <NextDaily game={listing.id} day={finishedDay} /> : null}
        />
      </div>
      {status.clock === 'timer' && timed && (menuIsUp || pauseState.sheet) && <div class={styles.cover} />}
      {pauseState.count > 0 && (
        <p key={pauseState.count} class={styles.countIn} aria-live="assertive">
          {pauseState.count}
        </p>
      )}
      {isAtTitle && <TitleCard controller={controller} game={game} screen={screen} />}
      {menuIsUp && !isAtTitle && <PauseMenu controller={controller} game={game} screen={screen} timed={timed} />}
      {hasRibbon(game) && <Ribbon controller={controller} game={game} />}
      <BackButton controller={controller} game={game} />
      {!menuIsUp && !isDemo && (
        <PressButton
          variant="bare"
          class={classes(styles.corner, styles.menu)}
          label={timed ? text.pause : text.menu}
          onPress={() => pauses.hold()}
        >
          <Icon path={timed ? PAUSE : MENU} />
        </PressButton>
      )}
      {pauseState.sheet && (
        <Sheets key={pauseState.sheet} controller={controller} game={game} screen={screen} sheet={pauseState.sheet} />
      )}
    </>
  );
}
