import { linear } from '../support/colour-vision.ts';
import { LUMINANCE_STEP, luminanceOf, RED, rednessOf } from '../support/flash-meter.ts';
import { expect, test } from './support/fixtures.ts';
import { GAMES } from './support/games.ts';

/** Runs in the page. Puts a canvas of 4,096 colours, black and white among them, in the place of the game's. */
function showEveryColour() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
  const context = canvas.getContext('2d');
  for (let colour = 0; colour < 4096; colour++) {
    context.fillStyle = `#${colour.toString(16).padStart(3, '0')}`;
    context.fillRect(colour % 64, colour >> 6, 1, 1);
  }
  canvas.style.imageRendering = 'pixelated';
  document.querySelector('.frame_frame > canvas').replaceWith(canvas);
  document.querySelector('main').style.display = 'none';
}

/** Runs in the page. */
async function coloursIn(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  context.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, picture.width, picture.height).data.buffer);
  return [...new Set(pixels)].map((pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
}

/** The widest swings that the canvas could make on screen. */
async function reachOf({ page }) {
  await page.evaluate(showEveryColour);
  const colours = await page.evaluate(coloursIn, [...(await page.screenshot())]);
  const most = (measure) => Math.max(...colours.map((colour) => measure(...colour.map(linear))));
  return { colours: colours.length, luminance: most(luminanceOf), redness: most(rednessOf) };
}

for (const id of ['invaders', 'wolfclone']) {
  test(`with the flicker guard, no colours in ${id} differ enough to flash`, async ({ app, page }) => {
    await app.open(GAMES[id].link);
    await app.button('Play').waitFor();
    expect((await reachOf(app)).luminance).toBeCloseTo(1);

    await app.open('#/settings');
    await page.getByLabel('Flicker guard').tap();
    await expect.poll(async () => (await app.records()).preferences?.data.flickerGuard).toBe(true);
    await app.open(GAMES[id].link);
    await app.button('Play').waitFor();
    const { colours, luminance, redness } = await reachOf(app);
    expect(colours).toBeGreaterThan(1000);
    expect(luminance).toBeLessThan(LUMINANCE_STEP);
    expect(redness).toBeLessThan(RED.step);
  });
}
