// Each game is played by what is spoken alone. No test here knows a board's answer or looks at the canvas.

import { entranceOn, pointOfSquare, squares } from '../../src/games/antimatter/rules/chamber.ts';
import { ABSORBED, fits } from '../../src/games/antimatter/rules/rays.ts';
import { range } from '../../src/lib/numbers.ts';
import { expect, test } from './support/fixtures.ts';
import { ScreenReader } from './support/screen-reader.ts';

test('AntiMatter is solved from what its rays are said to do', async ({ app, page }) => {
  const size = 6;
  const reader = await ScreenReader.on(page);
  await app.open(`#/antimatter?size=${size}&atoms=3&seed=listen`);
  const entranceNamed = (side, number) => entranceOn(size, side.toLowerCase(), number - 1);
  const squareName = (square) => {
    const { x, y } = pointOfSquare(size, square);
    return `Row ${y + 1}, column ${x + 1}`;
  };

  let layouts = squares(size).flatMap((c) => range(c).flatMap((b) => range(b).map((a) => [a, b, c])));
  const rays = [];
  while (layouts.length > 1) {
    const unused = await reader.find('button', /^(Top|Left|Right|Bottom) \d$/);
    const said = await reader.press(unused, new RegExp(`^${unused.name}: (absorbed|reflected|exits at \\w+ \\d)$`));
    const entrance = entranceNamed(...unused.name.split(' '));
    const [, side, number] = /exits at (\w+) (\d)/.exec(said) ?? [];
    const returned = said.endsWith('absorbed') ? ABSORBED : entrance;
    layouts = layouts.filter((atoms) =>
      fits({ size, atoms }, [{ entrance, exit: side ? entranceNamed(side, number) : returned }]),
    );
    rays.push(said);
  }
  const [atoms] = layouts;
  const guesses = atoms.map((atom) => `${squareName(atom)}: guess`);
  for (const atom of atoms) await reader.press(squareName(atom), /: guess$/);

  const spare = squareName(squares(size).find((square) => !atoms.includes(square)));
  await reader.press(spare, /guess\. There are only 3 atoms/);
  expect(await reader.press('Undo', /Undone/)).toBe(`Undone. ${spare}: cleared`);
  await reader.find('StaticText', new RegExp(`^${[...rays, ...guesses].join('. ')}$`));
  await reader.press('How did I do\\?', /Every atom found!/);
  await reader.expectFocus('Every atom found!');
  await reader.press('New game');
  await reader.expectFocus('Chamber');
});

test('WBrain is solved from the goal and the neighbours that each square tells', async ({ app, page }) => {
  const reader = await ScreenReader.on(page);
  await app.open('#/wbrain?rows=3&cols=4&level=0&seed=listen');
  await reader.press('Row 1, column 1', /Last move: row 1, column 1\. 11 squares to go/);
  await reader.press('Row 1, column 1', /is filled already/);
  await reader.focus('Undo');
  await reader.press('Undo', /Undone/);
  expect(await reader.find('button', /^Undo$/)).toMatchObject({ disabled: true, focused: true });

  const said = [];
  for (let left = 11; left >= 0; left--) {
    const open = (await reader.read('button', /: empty, goal \d$/)).map((square) => ({
      square,
      goal: Number(square.name.at(-1)),
      empty: Number(/^With (\w+) empty/.exec(square.description)[1].replace('no', '0')),
    }));
    // Each empty neighbour will raise a square once. Four take it all the way round, which is a last resort.
    const ready =
      open.find(({ goal, empty }) => goal === empty + 1) ?? open.find(({ goal, empty }) => goal === 1 && empty === 4);
    said.push(await reader.press(ready.square, left > 0 ? new RegExp(` ${left} squares? to go`) : /Solved/));
  }
  expect(said.join(' ')).toMatch(/\d neighbours? went up/);
  await reader.press('New');
  await reader.expectFocus('Play grid');
});

test('in Zen, molecules are built from what each square would do until the board is clear', async ({ app, page }) => {
  const reader = await ScreenReader.on(page);
  await app.open('#/atomino?mode=zen&deal=2211213111');
  const square = (row, column) => reader.find('button', new RegExp(`^Row ${row}, column ${column}:`));

  expect(await reader.press('Row 4, column 3', /Current/)).toBe(
    'Row 4, column 3: valence 2, 2 free. Current atom: 2. Next: 1, 1, 2.',
  );
  await reader.press('Row 4, column 5', /Current atom: 1/);
  await reader.find('StaticText', /^Free hands: Row 4, column 3: 2; Row 4, column 5: 2\.$/);
  expect((await square(4, 4)).description).toBe('Would bond left. Choice 1 of 2.');
  await reader.press('Rotate', /^Rotation 1\.$/);
  expect((await square(4, 4)).description).toBe('Would bond right. Choice 2 of 2.');
  await reader.press('Row 4, column 4', /1, 0 free, bonded right/);
  await reader.press('Undo', /^Undone\. Current atom: 1/);

  // Zen has no end, so this plays on until no hand is free: it completes what it can, and else bonds where it can.
  const said = [];
  while ((await reader.read('StaticText', /^Free hands: none/)).length === 0) {
    const open = (await reader.read('button', /: empty$/)).filter(({ description }) => description);
    const closing = open.find(({ description }) => description.includes('Completes'));
    said.push(await reader.press(closing ?? open[0], closing ? /Molecule of \d+ atoms\. \d+ points/ : /bonded/));
    expect(said.length).toBeLessThan(20);
  }
  expect(said.filter((words) => words.includes('Molecule'))).toHaveLength(2);
  expect(await reader.read('button', /valence/)).toEqual([]);
});
