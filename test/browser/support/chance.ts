import type { BrowserContext } from '@playwright/test';

/** Runs in the page. The count outlasts a reload and is shared by tabs, as saves take their ids from the same draws. */
function drawByCount() {
  crypto.getRandomValues = (words) => {
    const count = Number(localStorage.getItem('draws')) + 1;
    localStorage.setItem('draws', String(count));
    return words.fill(Math.imul(count, 0x9e3779b1));
  };
}

/** A game that no link fixes gets the same deal in every run, so that no test passes or fails by luck. */
export function seedChance(context: BrowserContext) {
  return context.addInitScript(drawByCount);
}
