import type { App } from './app.ts';

/** Keeps what the app hands to the share sheet. Returns how to wait for the next share, whose last line is its link. */
export async function catchShares({ page }: App) {
  await page.addInitScript(() =>
    Object.assign(navigator, { canShare: () => true, share: async (shared) => Object.assign(window, { shared }) }),
  );
  return async () => {
    await page.waitForFunction(() => Reflect.get(window, 'shared'));
    const { text, files } = await page.evaluate(() => {
      const { text, files = [] } = window.shared;
      window.shared = undefined;
      return { text, files: files.map(({ name, type, size }) => ({ name, type, size })) };
    });
    const lines = text.split('\n');
    return { text: lines.slice(0, -1).join('\n'), url: lines.at(-1), files };
  };
}
