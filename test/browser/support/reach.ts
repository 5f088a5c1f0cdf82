/**
 * Runs in the page. Names each control of the top layer that is too small, off the screen or under another, and
 * measures the board or view that `field` selects.
 */
export function examineReach(field: string | null) {
  const FINGER_PX = 44;
  const SLACK_PX = 0.6;
  const CONTROLS = 'button:not([data-square]), a[href], input, select, textarea, .stick_ring, .board_board';
  const CARDS = '.panel_panel, .wolfclone-card_card, .invaders-questions_panel';
  const sheet = [...document.querySelectorAll('dialog[open]')].at(-1);
  const layer = sheet ?? document.querySelector(CARDS) ?? document.querySelector('#app');
  const faults = new Set<string>();

  const nameOf = (element: Element) =>
    `“${(element.getAttribute('aria-label') || element.textContent || element.className).trim().slice(0, 24)}”`;
  const isOnScreen = ({ left, top, right, bottom }: DOMRect) =>
    Math.min(left, top, innerWidth - right, innerHeight - bottom) > -SLACK_PX;

  /** Sheets, cards, pages and the editor's swatches may be scrolled. A play screen may not. */
  function scrollTo(control: Element) {
    if (!control.closest(`dialog, ${CARDS}, .wolfclone-levels-page_page, .wolfclone-editor_swatches`)) return;
    control.scrollIntoView({ block: 'center', inline: 'center' });
  }

  /** Its middle, and four points near the rim that a round button has too. */
  function pointsOf({ x, y, width, height }: DOMRect) {
    const shares = [
      [0.5, 0.5],
      [0.08, 0.5],
      [0.92, 0.5],
      [0.5, 0.08],
      [0.5, 0.92],
    ];
    return shares.map(([across, down]) => ({ x: x + across * width, y: y + down * height }));
  }

  function examine(control: Element) {
    // A label takes the touches for its field, and a stick's zone for its ring.
    const taker = control.closest('label, .stick_stick') ?? control;
    const drawn = control.closest('.fields_choice label') ?? control;
    scrollTo(drawn);
    const box = drawn.getBoundingClientRect();
    const { width, height } = taker.getBoundingClientRect();
    if (Math.min(width, height) < FINGER_PX - SLACK_PX) {
      faults.add(`${nameOf(taker)} is ${Math.round(width)} × ${Math.round(height)} px`);
    }
    if (!isOnScreen(box)) {
      faults.add(`${nameOf(taker)} leaves the screen`);
      return;
    }
    for (const { x, y } of pointsOf(box)) {
      const hit = document.elementFromPoint(x, y);
      if (hit && !taker.contains(hit))
        faults.add(`${nameOf(taker)} lies under ${nameOf(hit.closest(CONTROLS) ?? hit)}`);
    }
  }

  const corners = sheet ? [] : document.querySelectorAll('.frame_corner');
  for (const control of new Set([...layer.querySelectorAll(CONTROLS), ...corners])) {
    // A board that takes no moves may have a card laid over it.
    const isAtRest = control.matches('.board_board') && control.querySelector('[aria-disabled="true"]');
    // The buttons that are being arranged are only pictures, under their handles.
    const isPicture = control.closest('dialog [inert]');
    if (control.checkVisibility({ visibilityProperty: true }) && !isAtRest && !isPicture) examine(control);
  }

  const shown = field && document.querySelector(field)?.getBoundingClientRect();
  if (field && !(shown && isOnScreen(shown))) faults.add(`${field} is not wholly on the screen`);
  const share = shown ? Math.max(shown.width, shown.height) / Math.min(innerWidth, innerHeight) : 0;
  const breadth = shown ? Math.min(shown.width, shown.height) : 0;
  return { faults: [...faults], share, breadth };
}
