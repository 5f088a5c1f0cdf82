// All that a thumb needs while building: a line of advice, what the tool is loaded with, and the tools.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/controls/icon.tsx';
import { useObservable } from '../../../ui/hooks/observe.ts';
import { useText } from '../../../ui/hooks/text.ts';
import { classes } from '../../../ui/layout/classes.ts';
import { STYLES } from '../art/catalogue.ts';
import { LIMITS } from '../level/format.ts';
import styles from './editor.module.css';
import { hasWiring, startsWires } from './edits/wires.ts';
import { generatedText } from './generated/text/index.ts';
import { AREA_ICONS, SQUARES, STAMP, TOOL_ICONS } from './icon-button.tsx';
import { useNames, useStyleNames } from './names.ts';
import { commonItemsOf, GROUPS, type Item, idOf } from './palette.ts';
import { ItemPicture, StylePicture } from './pictures.tsx';
import { AREA_ACTIONS, type AreaAction } from './selection.ts';
import type { EditorSession } from './session.ts';
import { editorText, faultText } from './text/index.ts';
import { isPaint, TOOLS, type ToolState, toolItemOf } from './tools.ts';

interface DockProps {
  session: EditorSession;
  openSheet(sheet: 'palette' | 'stamps'): void;
  actOnArea(action: AreaAction): void;
}

export function Dock({ session, openSheet, actOnArea }: DockProps): VNode {
  const text = useText(editorText);
  const { rooms, roomsTitle } = useText(generatedText);
  const toolState = useObservable(session.toolState);
  return (
    <div class={styles.dock}>
      <Advice session={session} toolState={toolState} />
      {toolState.tool === 'area' ? (
        <AreaActions session={session} act={actOnArea} />
      ) : (
        <div class={styles.tray}>
          <button
            type="button"
            class={styles.tool}
            aria-label={`${text.all}: ${text.palette}`}
            onClick={() => openSheet('palette')}
          >
            <Icon path={SQUARES} />
            {text.all}
          </button>
          {toolState.tool === 'room' && (
            <button type="button" class={styles.tool} aria-label={roomsTitle} onClick={() => openSheet('stamps')}>
              <Icon path={STAMP} />
              {rooms}
            </button>
          )}
          {toolState.tool === 'room' ? (
            <Styles session={session} toolState={toolState} />
          ) : (
            <Items session={session} toolState={toolState} />
          )}
        </div>
      )}
      <div class={styles.tools} role="toolbar" aria-label={text.toolbar}>
        {TOOLS.map((tool) => (
          <button
            key={tool}
            type="button"
            class={styles.tool}
            aria-pressed={tool === toolState.tool}
            onClick={() => session.takeTool(tool)}
          >
            <Icon path={TOOL_ICONS[tool]} />
            {text.tools[tool]}
          </button>
        ))}
      </div>
    </div>
  );
}

function AreaActions({ session, act }: { session: EditorSession; act(action: AreaAction): void }): VNode {
  const text = useText(editorText);
  const area = useObservable(session.selection);
  return (
    <div class={classes(styles.tray, styles.actions)}>
      {AREA_ACTIONS.map((action) => (
        <button key={action} type="button" class={styles.tool} disabled={!area} onClick={() => act(action)}>
          <Icon path={AREA_ICONS[action]} />
          {text.areaActions[action]}
        </button>
      ))}
    </div>
  );
}

interface PartProps {
  session: EditorSession;
  toolState: ToolState;
}

function Advice({ session, toolState }: PartProps): VNode {
  const text = useText(editorText);
  const { causes } = useText(faultText);
  const nameOf = useNames();
  const remark = useObservable(session.remark);
  const level = useObservable(session.draft.level);
  const area = useObservable(session.selection);

  function hint(): string {
    const { tool, item, source } = toolState;
    if (tool === 'fill') return text.hints.fill(nameOf(toolState.filling));
    if (tool === 'wire' && source && startsWires(level, source)) {
      return hasWiring(level, source) ? text.hints.targets : text.hints.round;
    }
    if (area) return text.hints.selected;
    if (tool !== 'brush') return text.hints[tool];
    if (item.kind === 'thing' && item.thing === 'start') return text.hints.start;
    return text.hints[isPaint(item) ? 'paint' : 'put'](nameOf(item));
  }

  function advice(): string {
    if (!remark) return hint();
    if (remark.kind === 'fault') return causes[remark.fault.cause];
    if (remark.kind === 'nearly-full') return text.nearlyFull(Math.floor(remark.share * 100));
    return remark.kind === 'limit'
      ? text.atLimit(LIMITS[remark.limit], text.limits[remark.limit])
      : text.remarks[remark.kind];
  }

  return (
    <p class={styles.advice} role="status" data-remark={remark !== null}>
      {advice()}
    </p>
  );
}

interface SwatchProps {
  name: string;
  isChosen: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Swatch({ name, isChosen, onClick, children }: SwatchProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isChosen) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isChosen]);
  return (
    <button ref={button} type="button" aria-label={name} title={name} aria-pressed={isChosen} onClick={onClick}>
      {children}
    </button>
  );
}

function Styles({ session, toolState }: PartProps): VNode {
  const nameOf = useStyleNames();
  return (
    <div class={styles.swatches}>
      {STYLES.map((style) => (
        <Swatch
          key={style}
          name={nameOf(style)}
          isChosen={style === toolState.style}
          onClick={() => session.setTool({ style })}
        >
          <StylePicture style={style} />
        </Swatch>
      ))}
    </div>
  );
}

function Items({ session, toolState }: PartProps): VNode {
  const text = useText(editorText);
  const nameOf = useNames();
  const picks = useObservable(session.picks);
  const load = toolItemOf(toolState);
  const atHand = [...picks, ...commonItemsOf(toolState.style), ...(load ? [load] : [])];
  const offered = toolState.tool === 'fill' ? [...atHand.filter(isPaint), ...GROUPS.floors] : atHand;
  const items = new Map<string, Item>(offered.map((item) => [idOf(item), item]));
  return (
    <div class={styles.swatches}>
      {toolState.tool === 'wire' && (
        <Swatch name={text.obvious} isChosen={!load} onClick={() => session.setTool({ becomes: null })}>
          {text.obvious}
        </Swatch>
      )}
      {[...items].map(([id, item]) => (
        <Swatch
          key={id}
          name={nameOf(item)}
          isChosen={!!load && id === idOf(load)}
          onClick={() => session.choose(item)}
        >
          <ItemPicture item={item} />
        </Swatch>
      ))}
    </div>
  );
}
