// The screen on which the touch controls are moved, resized and faded. It shows the real ones, over the paused game.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OptionsProps } from '../../../../contract/screen.ts';
import { swallowGhostClick } from '../../../../input/browser-defaults.ts';
import { Controls } from '../../../../input/controls.ts';
import { middleOf, type Point } from '../../../../lib/geometry.ts';
import { preferences } from '../../../../storage/preferences.ts';
import { Slider } from '../../../../ui/controls/fields.tsx';
import { watchSize } from '../../../../ui/hooks/element-events.ts';
import { useFingers } from '../../../../ui/hooks/input.ts';
import { useLatest } from '../../../../ui/hooks/observe.ts';
import { useText } from '../../../../ui/hooks/text.ts';
import { classes } from '../../../../ui/layout/classes.ts';
import { WEAPONS } from '../../level/format.ts';
import { CONTROLS, type Control, type Layout, OPACITY, type Placement, SIZE } from '../../setup/layout.ts';
import type { Options } from '../../setup/options.ts';
import { fightText, wolfcloneText } from '../../text/index.ts';
import screenStyles from '../screen.module.css';
import { SLOP } from '../steering.ts';
import styles from './arranger.module.css';
import { useLayoutName } from './orientation.ts';
import { percent } from './percent.ts';
import { type Circle, freePlaceNear, placeOf } from './placing.ts';
import { controlsText } from './text/index.ts';
import { boundsOf, Thumbs, type ThumbsProps } from './thumbs.tsx';

const KEY_STEP_PX = 12;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -KEY_STEP_PX, y: 0 },
  ArrowRight: { x: KEY_STEP_PX, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP_PX },
  ArrowDown: { x: 0, y: KEY_STEP_PX },
};

/** Every control on show, and none of them connected. */
const DUMMY: Omit<ThumbsProps, 'options'> = {
  steering: { controls: new Controls(() => {}), turn(): void {}, takeWeapon(): void {} },
  status: { inReach: null, weapon: WEAPONS[0], weapons: [...WEAPONS] },
};

type Circles = Partial<Record<Control, Circle>>;

function circleIn(box: DOMRect): Circle {
  return { ...middleOf(box), radius: box.width / 2 };
}

function measure(screen: Element): Circles {
  const circles: Circles = {};
  for (const control of CONTROLS) {
    const bounds = boundsOf(control, screen);
    if (bounds) circles[control] = circleIn(bounds);
  }
  return circles;
}

export function Arranger({ options, change, onClose }: OptionsProps<Options> & { onClose(): void }): VNode {
  const text = useText(controlsText);
  const { use } = useText(wolfcloneText);
  const { fire, changeWeapon } = useText(fightText(options.kids));
  const names = { stick: text.stick, fire, use, weapon: changeWeapon };
  const layoutName = useLayoutName();
  const dialog = useRef<HTMLDialogElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const map = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<Control>('fire');
  const [circles, setCircles] = useState<Circles>({});
  /** A drag is stored only as it ends. */
  const [dragged, setDragged] = useState<Layout | null>(null);
  const layout = dragged ?? options[layoutName];
  const { size = 1, opacity = 1 } = layout[chosen] ?? {};

  const remeasure = useLatest((): void => {
    const found = dialog.current ? measure(dialog.current) : {};
    if (JSON.stringify(found) !== JSON.stringify(circles)) setCircles(found);
  });
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    if (!element) return undefined;
    element.showModal();
    document.body.toggleAttribute('data-arranging', true);
    const stopWatching = watchSize(element, () => remeasure.current());
    return () => {
      stopWatching();
      document.body.toggleAttribute('data-arranging', false);
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, [remeasure]);
  useLayoutEffect(() => remeasure.current());

  function changed(control: Control, some: Placement): Layout {
    return { ...layout, [control]: { ...layout[control], ...some } };
  }

  function store(next: Layout): void {
    change({ [layoutName]: next });
  }

  function freePlace(control: Control, wanted: Circle): Point | undefined {
    if (!dialog.current || !room.current || !map.current) return undefined;
    const others = CONTROLS.filter((other) => other !== control).flatMap((other) => circles[other] ?? []);
    const obstacles = [...others, circleIn(map.current.getBoundingClientRect())];
    const free = freePlaceNear(wanted, obstacles, room.current.getBoundingClientRect());
    return free && placeOf(free, dialog.current.getBoundingClientRect(), preferences.value.leftHanded);
  }

  function drag(control: Control, to: Circle): void {
    const place = freePlace(control, to);
    if (place) setDragged(changed(control, { place }));
  }

  function drop(): void {
    if (dragged) store(dragged);
    setDragged(null);
  }

  function nudge(control: Control, to: Circle): void {
    const place = freePlace(control, to);
    if (place) store(changed(control, { place }));
  }

  /** It grows about its middle, and makes way for its neighbours if there is room. */
  function resize(newSize: number): void {
    const circle = circles[chosen];
    if (!circle || !dialog.current) return;
    const here = placeOf(circle, dialog.current.getBoundingClientRect(), preferences.value.leftHanded);
    const place = freePlace(chosen, { ...circle, radius: (circle.radius * newSize) / size }) ?? here;
    store(changed(chosen, { size: newSize, place }));
  }

  return (
    <dialog ref={dialog} class={styles.arranger} aria-label={text.arrange} onClose={onClose}>
      <header class={styles.panel} data-dragging={dragged !== null}>
        <h2>
          {names[chosen]}
          <small>{text.layouts[layoutName]}</small>
        </h2>
        <button type="button" class="button" disabled={Object.keys(layout).length === 0} onClick={() => store({})}>
          {text.reset}
        </button>
        <button type="button" class="button main" onClick={onClose}>
          {text.done}
        </button>
        <div class={styles.sliders}>
          <Slider label={text.size} shown={percent(size)} {...SIZE} value={size} onChange={resize} />
          <Slider
            label={text.opacity}
            shown={percent(opacity)}
            {...OPACITY}
            value={opacity}
            onChange={(to) => store(changed(chosen, { opacity: to }))}
          />
        </div>
      </header>
      <div
        class={classes(screenStyles.screen, styles.stage)}
        data-touch
        data-buttons={options.buttonSize}
        data-map-open="false"
        inert
      >
        <div ref={room} class={styles.room} />
        <div ref={map} class={screenStyles.corner} />
        <Thumbs {...DUMMY} options={{ ...options, [layoutName]: layout }} />
      </div>
      {CONTROLS.map((control) => (
        <Handle
          key={control}
          label={text.move(names[control])}
          circle={circles[control] ?? { x: 0, y: 0, radius: 0 }}
          isChosen={control === chosen}
          choose={() => setChosen(control)}
          drag={(to) => drag(control, to)}
          drop={drop}
          nudge={(to) => nudge(control, to)}
        />
      ))}
    </dialog>
  );
}

interface HandleProps {
  label: string;
  circle: Circle;
  isChosen: boolean;
  choose(): void;
  drag(to: Circle): void;
  drop(): void;
  nudge(to: Circle): void;
}

/** A ring over a control, which a finger drags and the arrow keys push. */
function Handle(props: HandleProps): VNode {
  const { label, circle, isChosen, choose, nudge } = props;
  const { x, y, radius } = circle;
  const button = useRef<HTMLButtonElement>(null);
  const latest = useLatest(props);

  useFingers(button, (start) => {
    let isDragging = false;
    choose();
    return {
      move(point): void {
        const by = { x: point.x - start.x, y: point.y - start.y };
        isDragging ||= Math.hypot(by.x, by.y) > SLOP.view;
        if (isDragging) latest.current.drag({ radius, x: x + by.x, y: y + by.y });
      },
      end(): void {
        swallowGhostClick();
        latest.current.drop();
      },
    };
  });

  function press(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    nudge({ radius, x: x + step.x, y: y + step.y });
  }

  return (
    <button
      ref={button}
      type="button"
      class={styles.handle}
      style={{ left: `${x - radius}px`, top: `${y - radius}px`, width: `${2 * radius}px`, height: `${2 * radius}px` }}
      aria-label={label}
      aria-pressed={isChosen}
      onClick={choose}
      onKeyDown={press}
    />
  );
}
