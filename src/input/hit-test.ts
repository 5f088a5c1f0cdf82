import { contains, middleOf, type Point } from '../lib/geometry.ts';

/** A board is one control, as its squares change with every move. A dialog's backdrop counts as the dialog. */
const CONTROLS = 'button:not([data-square]), a, input, select, textarea, label, summary, dialog, [data-board]';
/** Less than the size of any button, so that the probes miss none. */
const PROBE_STEP_PX = 32;
/** Something that has moved less than this, as a sheet does while it rises, is where it was. */
const DRIFT_PX = 16;

/** What a finger would hit, as it was at one moment. */
export interface Hit {
  element: Element;
  name: string;
  box: DOMRect;
}

/** Its letters only: a button that shows a count is the same button at any count. */
function nameOf(element: Element): string {
  if (!element.matches('button, a') || element.hasAttribute('aria-pressed')) return '';
  return (element.getAttribute('aria-label') ?? element.textContent).replace(/\P{L}/gu, '');
}

function elementAt({ x, y }: Point): Element | null {
  const element = document.elementFromPoint(x, y);
  return element?.closest(CONTROLS) ?? element;
}

function hitOn(element: Element): Hit {
  return { element, name: nameOf(element), box: element.getBoundingClientRect() };
}

export function hitAt(point: Point): Hit | null {
  const element = elementAt(point);
  return element && hitOn(element);
}

export function isControl({ element }: Hit): boolean {
  return element.matches(CONTROLS);
}

function isDisabledBoard(element: Element): boolean {
  return (
    element.matches('[data-board]') && element.querySelector('[data-square]')?.getAttribute('aria-disabled') === 'true'
  );
}

/** What lies at the point, and whatever else would take a touch within `reach` of it. */
export function hitsAround(point: Point, reach: number): Hit[] {
  const steps = Math.ceil(reach / PROBE_STEP_PX);
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, index) => (index - steps) * PROBE_STEP_PX);
  const probes = offsets.flatMap((across) => offsets.map((down) => ({ x: point.x + across, y: point.y + down })));
  const touched = elementAt(point);
  return [...new Set(probes.map(elementAt))]
    .filter((element) => element !== null)
    .filter((element) => element === touched || !isDisabledBoard(element))
    .map(hitOn);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** False if what is hit at the point has since appeared, been uncovered, changed its name or slid there. */
export function wasThere(hit: Hit, point: Point, before: readonly Hit[]): boolean {
  const earlier = before.find(({ element, name }) => element === hit.element && name === hit.name);
  if (!earlier) return false;
  return contains(earlier.box, point) || distance(middleOf(earlier.box), middleOf(hit.box)) < DRIFT_PX;
}
