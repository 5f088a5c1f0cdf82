/** Runs in the page. Names each piece of text on the top layer that is cut off, spills out of its button, or lies on other text. */
export function findClipped() {
  const SLACK_PX = 1.5;
  const layer = ['dialog[open]', '.panel_panel', '.wolfclone-card_card', '#app']
    .map((one) => document.querySelector(one))
    .find(Boolean);
  const faults = new Set<string>();

  // A line's box is taller than its letters.
  const ink = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  });
  const outsideAcross = (box, room) => box.left < room.left - SLACK_PX || box.right > room.right + SLACK_PX;
  const outsideDown = (box, room) => box.top < room.top - SLACK_PX || box.bottom > room.bottom + SLACK_PX;
  // Nobody expects to scroll a line of a play screen, so there it counts as cut off.
  const isScroller = (holder) =>
    getComputedStyle(holder).overflowY === 'auto' &&
    !holder.closest('.layout_layout, dialog')?.matches('.layout_layout');
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;

  function holdersOf(element: Element) {
    const holders = [element];
    while (!holders.at(-1).matches('dialog, #app')) holders.push(holders.at(-1).parentElement);
    return holders;
  }

  /** A player's own long name may end in dots, and a strip of choices may scroll sideways. */
  function maySpill(holder: Element) {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(holder);
    return textOverflow === 'ellipsis' || (overflowX === 'auto' && overflowY === 'hidden');
  }

  function cuts(holder: Element, box, scrolls: boolean) {
    const room = holder.getBoundingClientRect();
    if (!holder.matches('button') && getComputedStyle(holder).overflowX === 'visible') return false;
    const isAboveReach = box.top + holder.scrollTop < room.top - SLACK_PX;
    return outsideAcross(box, room) || (scrolls ? isScroller(holder) && isAboveReach : outsideDown(box, room));
  }

  /** What cuts the box off, if anything does; and the scroller that it moves with. */
  function examine(box, element: Element) {
    let scroller: Element | undefined;
    for (const holder of holdersOf(element)) {
      if (maySpill(holder)) return { scroller: holder };
      if (isScroller(holder)) scroller ??= holder;
      if (cuts(holder, box, scroller !== undefined)) return { cutBy: holder };
    }
    const page = { left: 0, right: document.documentElement.clientWidth };
    return outsideAcross(box, page) ? { cutBy: document.body } : { scroller };
  }

  const lines = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const text = node.textContent.trim().slice(0, 30);
    const isSeen = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!text || !isSeen || element.closest('.unseen, option, .frame_countIn')) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const box of [...range.getClientRects()].filter(({ width }) => width > 0).map(ink)) {
      const { cutBy, scroller } = examine(box, element);
      if (cutBy) faults.add(`“${text}” is cut off by ${cutBy.localName}.${cutBy.className}`);
      else if (!element.closest('.notices_toast, .page_page > header')) lines.push({ box, text, node, scroller });
    }
  }

  const corners = layer.matches('#app') ? [...document.querySelectorAll('.frame_corner')] : [];
  for (const [index, { box, text, node, scroller }] of lines.entries()) {
    const other = lines
      .slice(index + 1)
      .find((line) => line.node !== node && line.scroller === scroller && overlap(box, line.box));
    if (other) faults.add(`“${text}” lies on “${other.text}”`);
    if (!scroller && corners.some((corner) => overlap(box, corner.getBoundingClientRect())))
      faults.add(`“${text}” lies under a corner button`);
  }
  return [...faults];
}
