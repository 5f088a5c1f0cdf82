import { expect, test } from './support/fixtures.ts';
import { openQuietGame, play } from './support/invaders.ts';

const LINK = '#/invaders?seed=abc&bunkers=off';

test('a link resumes its own game however it is spelt, and New game drops it from the address', async ({
  app,
  page,
  fingers,
}) => {
  await app.open(LINK);
  await app.button('Play').tap();
  await fingers.down(1, { x: 195, y: 760 });
  await expect(app.readout('Score')).not.toHaveText('0');
  await fingers.tap(app.button('Pause'));
  await fingers.up(1);
  await expect.poll(async () => (await app.saved('invaders'))?.controls.firing).toBe(false);
  const { score } = await app.saved('invaders');

  await app.open('#/Invaders/?utm_source=mail&BUNKERS=Off&seed=%20ABC');
  await expect(app.readout('Score')).toHaveText(String(score));
  await app.button('New game').tap();
  await expect(page).toHaveURL(`${app.url}#/invaders`);
  await expect(app.readout('Score')).toHaveText('0');
});

test('a bad link names its parameter, and the saved game is untouched', async ({ app, page }) => {
  await openQuietGame(app, { change: { score: 990 } });
  await app.open('#/invaders?bunkers=maybe');
  await expect(page.getByRole('alert')).toContainText('“bunkers” must be on or off');
  await app.expectAccessible();
  await app.button('Open Desk Invaders').tap();
  await expect(app.readout('Score')).toHaveText('990');
});

test('an unknown route says so, and leads home', async ({ app, page }) => {
  // A closing bracket ends a link, as it does in a mail.
  await app.open('#/<b>pong');
  await expect(page.getByRole('alert')).toContainText('called “<b”');
  await app.button('All games').tap();
  await expect(page.getByRole('link', { name: /Desk Invaders/ })).toBeVisible();
});

test('losing the focus pauses, and Play counts in', async ({ app, page }) => {
  await openQuietGame(app);
  await play(app);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button('Play').tap();
  for (const count of ['3', '2', '1']) {
    await expect(page.locator('.frame_countIn')).toHaveText(count);
    await page.clock.runFor(500);
  }
  await expect(page.locator('.frame_countIn')).toBeHidden();
});

test('the screen stays awake during play, and only then', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await openQuietGame(app);
  expect(await page.evaluate('locks')).toBe(0);
  await play(app);
  await expect.poll(() => page.evaluate('locks')).toBe(1);
  await app.button('Pause').tap();
  await expect.poll(() => page.evaluate('locks')).toBe(0);
});

test('a shot is heard from the side where it is fired', async ({ app, page, fingers }) => {
  await page.addInitScript(() => {
    // Listens to each ear, just before the speaker.
    const { connect } = AudioNode.prototype;
    window.loudest = [0, 0];
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode) {
        const splitter = connect.call(this, new ChannelSplitterNode(this.context, { numberOfOutputs: 2 }));
        const samples = new Float32Array(32768);
        for (const ear of [0, 1]) {
          const analyser = connect.call(splitter, new AnalyserNode(this.context, { fftSize: samples.length }), ear);
          setInterval(() => {
            analyser.getFloatTimeDomainData(samples);
            window.loudest[ear] = Math.max(window.loudest[ear], ...samples);
          }, 100);
        }
      }
      return connect.call(this, target, ...rest);
    };
  });
  await openQuietGame(app, { change: { base: { x: 15, dx: 0, reloadIn: 0 } } });
  await play(app);
  await fingers.down(1, { x: 195, y: 760 });
  await expect.poll(() => page.evaluate('loudest[0]')).toBeGreaterThan(0.02);
  const [left, right] = await page.evaluate('loudest');
  expect(left).toBeGreaterThan(2 * right);
});

test('a sheet closes by a swipe or by Escape, and hands the focus back', async ({ app, page, fingers }) => {
  await app.open('#/invaders');
  await app.button('Help').press('Enter');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(app.button('Help')).toBeFocused();

  await app.button('Settings').tap();
  await app.expectAccessible();
  await fingers.swipe(page.getByRole('heading', { name: 'Settings' }), { x: 0, y: 300 });
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(app.button('Play')).toBeVisible();
});
