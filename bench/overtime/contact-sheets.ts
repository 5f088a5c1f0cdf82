// npx tsx bench/overtime/contact-sheets.ts [seed]
// Paints 24 floors from above, and views from inside a floor of each style beside the campaign's, into test-results/.
import { mkdirSync } from 'node:fs';
import { PICTURE_SIZE, SPRITE_NAMES, STYLES } from '../../src/games/wolfclone/art/catalogue.ts';
import { sprite, texture } from '../../src/games/wolfclone/art/pictures.ts';
import { CAMPAIGN } from '../../src/games/wolfclone/campaign/index.ts';
import { generateFloor } from '../../src/games/wolfclone/generator/generate.ts';
import { ordersAt } from '../../src/games/wolfclone/generator/orders.ts';
import { placesBeside, stepped } from '../../src/games/wolfclone/generator/steps.ts';
import { blockAt, isSecret } from '../../src/games/wolfclone/level/blocks.ts';
import { FACINGS, type Level, type Place, widthOf } from '../../src/games/wolfclone/level/format.ts';
import { arenaOf } from '../../src/games/wolfclone/rules/arena.ts';
import { startLevel } from '../../src/games/wolfclone/rules/start.ts';
import { renderSettingsOf } from '../../src/games/wolfclone/view/render-settings.ts';
import { WorldRenderer } from '../../src/games/wolfclone/view/world-renderer.ts';
import { seededChance, shuffled } from '../../src/lib/chance.ts';
import { range } from '../../src/lib/numbers.ts';
import { LOOK } from '../../test/games/wolfclone/view/looks.ts';
import { Sheet } from './sheet.ts';

const PLANS = { across: 6, down: 4, side: 420 };
const VIEWS = { generated: 4, campaign: 2, width: 320, height: 180, gap: 4, leastDepth: 5 };
const STILL = { elapsed: 0, blend: 1, calm: true };
const WHITE = Uint32Array.of(0xffffffff);
const GREY = Uint32Array.of(0xffb0b0b0);
const ORANGE = Uint32Array.of(0xff2090ff);
const seed = process.argv[2] ?? 'sheet';

const placesOf = ({ rows }: Level): Place[] => rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
const isFloor = (level: Level, { x, y }: Place): boolean => blockAt(level, x, y)?.kind === 'floor';

function drawPlan(sheet: Sheet, level: Level, corner: Place): void {
  const side = Math.floor(PLANS.side / (Math.max(widthOf(level), level.rows.length) + 1));
  const boxOf = ({ x, y }: Place) => ({ x: corner.x + x * side, y: corner.y + y * side, width: side, height: side });
  for (const place of placesOf(level)) {
    const block = blockAt(level, place.x, place.y);
    if (block.kind === 'floor') sheet.draw(texture(block.picture)[0], PICTURE_SIZE, boxOf(place));
    else if (block.kind === 'door') sheet.draw(isSecret(block) ? WHITE : ORANGE, 1, boxOf(place));
    else if (placesBeside(place).some((near) => isFloor(level, near))) sheet.draw(GREY, 1, boxOf(place));
  }
  for (const thing of level.things) {
    const name = SPRITE_NAMES.find((each) => each === thing.kind || each === `${thing.kind}-walk`);
    if (name) sheet.draw(sprite(name, false)[0], PICTURE_SIZE, boxOf(thing));
  }
}

/** What the player sees on coming through a door, where there is some way to look. */
function viewsOf(level: Level, count: number): Uint32Array[] {
  const doors = placesOf(level).filter(({ x, y }) => blockAt(level, x, y).kind === 'door');
  const starts = doors
    .flatMap((door) => FACINGS.map((facing) => ({ ...stepped(door, facing), facing })))
    .filter((start) => range(VIEWS.leastDepth).every((steps) => isFloor(level, stepped(start, start.facing, steps))));
  const chosen = shuffled(seededChance(seed), starts).slice(0, count);
  return chosen.map((start) => {
    const renderer = new WorldRenderer(arenaOf(startLevel({ level, difficulty: 'normal', start })), false);
    return renderer.render(renderSettingsOf(LOOK, 1, 1), STILL).pixels.slice();
  });
}

function paintPlans(): Sheet {
  const { across, down, side } = PLANS;
  const sheet = new Sheet(across * side, down * side);
  for (const index of range(across * down)) {
    const { level } = generateFloor(ordersAt(`${seed}-${index}`, 1 + (index % 12))[index % 2]);
    drawPlan(sheet, level, { x: (index % across) * side, y: Math.floor(index / across) * side });
  }
  return sheet;
}

function paintViews(): Sheet {
  const { generated, campaign, width, height, gap } = VIEWS;
  const sheet = new Sheet((generated + campaign) * (width + gap), STYLES.length * (height + gap));
  for (const [row, style] of STYLES.entries()) {
    const { level } = generateFloor({ seed, style, depth: row + 1, risk: 'usual', reward: 'ammo' });
    const drawn = CAMPAIGN.find(({ ceiling }) => ceiling === level.ceiling);
    for (const [column, view] of [...viewsOf(level, generated), ...viewsOf(drawn, campaign)].entries()) {
      sheet.draw(view, width, { x: column * (width + gap), y: row * (height + gap), width, height });
    }
  }
  return sheet;
}

mkdirSync('test-results', { recursive: true });
paintPlans().save('test-results/overtime-plans.png');
paintViews().save('test-results/overtime-views.png');
