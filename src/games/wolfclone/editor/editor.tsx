import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { phrase } from '../../../i18n/catalogue.ts';
import { askToPersist } from '../../../storage/persistence.ts';
import { HELP, Icon, LEFT, MINUS, PLAY, PLUS, REDO, SHARE, SLIDERS, UNDO } from '../../../ui/controls/icon.tsx';
import { notify } from '../../../ui/dialogs/notice.ts';
import { useControls } from '../../../ui/hooks/input.ts';
import { HISTORY_KEYS } from '../../../ui/hooks/keymap.ts';
import { useObservable } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { checkLevel } from '../level/check.ts';
import { isOneOf, type Place } from '../level/format.ts';
import { Dock } from './dock.tsx';
import styles from './editor.module.css';
import { boundsOf } from './edits/area.ts';
import { StampsSheet } from './generated/stamps-sheet.tsx';
import { CORNERS, DOWN, IconButton } from './icon-button.tsx';
import { leadsToList, leaveEditor } from './links.ts';
import { Camera } from './map/camera.ts';
import { PlanView } from './map/plan-view.tsx';
import { useTitles } from './names.ts';
import { AREA_ACTIONS, type AreaAction } from './selection.ts';
import type { EditorSession } from './session.ts';
import { FaultsButton, FaultsSheet } from './sheets/faults-sheet.tsx';
import { HelpSheet } from './sheets/help-sheet.tsx';
import { LevelsSheet } from './sheets/levels-sheet.tsx';
import { PaletteSheet } from './sheets/palette-sheet.tsx';
import { PlaceSheet } from './sheets/place-sheet.tsx';
import { SettingsSheet } from './sheets/settings-sheet.tsx';
import { ShareSheet } from './sheets/share-sheet.tsx';
import { playFrom } from './test-play.ts';
import { editorText } from './text/index.ts';
import { TOOLS, type Tool } from './tools.ts';

export interface SheetProps {
  session: EditorSession;
  camera: Camera;
  close(): void;
}

const SHEETS = {
  levels: LevelsSheet,
  faults: FaultsSheet,
  settings: SettingsSheet,
  share: ShareSheet,
  palette: PaletteSheet,
  stamps: StampsSheet,
  place: PlaceSheet,
  help: HelpSheet,
};

type Command = 'undo' | 'redo' | 'zoomIn' | 'zoomOut' | 'showAll' | 'playHere' | 'help';

const KEYS: Record<string, Tool | Command | AreaAction> = {
  ...Object.fromEntries(TOOLS.map((tool, index) => [`Digit${index + 1}`, tool])),
  ...HISTORY_KEYS,
  '+': 'zoomIn',
  '=': 'zoomIn',
  '-': 'zoomOut',
  Digit0: 'showAll',
  Numpad0: 'showAll',
  p: 'playHere',
  c: 'copy',
  r: 'turn',
  m: 'mirror',
  Delete: 'remove',
  Backspace: 'remove',
  '?': 'help',
};

const ZOOM_STEP = 1.5;
/** Lets an edit be drawn first, and quick strokes pass unchecked. */
const CHECK_AFTER_MS = 120;
const WORTH_KEEPING_AFTER_MS = 60_000;

/** What goes on behind the author's back. */
function useBackgroundTasks(session: EditorSession): void {
  const level = useObservable(session.draft.level);
  useLayoutEffect(() => {
    session.faults.set(checkLevel(session.level));
    return session.draft.followOtherTabs(() => {
      session.dropStroke();
      notify({ message: phrase(editorText, (text) => text.changedElsewhere) });
    });
  }, [session]);
  useEffect(() => {
    const timer = setTimeout(() => session.faults.set(checkLevel(level)), CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [session, level]);
  useEffect(() => {
    const timer = setTimeout(askToPersist, WORTH_KEEPING_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
}

export function Editor({ session }: { session: EditorSession }): VNode {
  const text = useText(editorText);
  const title = useTitles()(useObservable(session.draft.level));
  const [camera] = useState(() => new Camera(session));
  const [sheet, setSheet] = useState<keyof typeof SHEETS | null>(null);
  const Sheet = sheet && SHEETS[sheet];
  const commands: Record<Command, () => void> = {
    undo: () => session.step('undo'),
    redo: () => session.step('redo'),
    zoomIn: () => camera.zoom(ZOOM_STEP),
    zoomOut: () => camera.zoom(1 / ZOOM_STEP),
    showAll: () => camera.showAll(),
    playHere: () => playFrom(session, session.cursor.value),
    help: () => setSheet('help'),
  };

  function inspect(place: Place): void {
    session.cursor.set(place);
    setSheet('place');
  }

  function actOnArea(action: AreaAction): void {
    const { selection } = session;
    session.dropStroke();
    selection[action]();
    if (selection.value) camera.revealBox(boundsOf(selection.value));
  }

  function press(action: Tool | Command | AreaAction): void {
    if (isOneOf(TOOLS, action)) session.takeTool(action);
    else if (isOneOf(AREA_ACTIONS, action)) actOnArea(action);
    else commands[action]();
  }

  useBackgroundTasks(session);
  useControls({ enabled: sheet === null, keys: KEYS, onPress: press });

  return (
    <main class={styles.editor}>
      <h1 class="unseen">{text.editor}</h1>
      <header>
        <IconButton label={leadsToList() ? text.backToList : text.back} icon={LEFT} onClick={leaveEditor} />
        <button
          type="button"
          class={styles.title}
          aria-label={`${text.levels}: ${title}`}
          onClick={() => setSheet('levels')}
        >
          <span>{title}</span>
          <Icon path={DOWN} />
        </button>
        <FaultsButton session={session} onClick={() => setSheet('faults')} />
        <IconButton label={text.settings} icon={SLIDERS} onClick={() => setSheet('settings')} />
        <IconButton label={text.share} icon={SHARE} onClick={() => setSheet('share')} />
      </header>
      <div class={styles.stage}>
        <PlanView session={session} camera={camera} inspect={inspect} />
        <div class={styles.float} data-corner="help">
          <IconButton label={text.help} icon={HELP} onClick={commands.help} />
        </div>
        <div class={styles.float} data-corner="view">
          <IconButton label={text.zoomOut} icon={MINUS} onClick={commands.zoomOut} />
          <IconButton label={text.showAll} icon={CORNERS} onClick={commands.showAll} />
          <IconButton label={text.zoomIn} icon={PLUS} onClick={commands.zoomIn} />
        </div>
        <div class={styles.float} data-corner="history">
          <IconButton label={text.undo} icon={UNDO} disabled={!session.draft.canUndo} onClick={commands.undo} />
          <IconButton label={text.redo} icon={REDO} disabled={!session.draft.canRedo} onClick={commands.redo} />
        </div>
        <button type="button" class="button main" data-corner="play" onClick={() => playFrom(session, null)}>
          <Icon path={PLAY} />
          {text.play}
        </button>
      </div>
      <Dock session={session} openSheet={setSheet} actOnArea={actOnArea} />
      {Sheet && <Sheet session={session} camera={camera} close={() => setSheet(null)} />}
    </main>
  );
}
