import { range, TURN } from '../../../../lib/numbers.ts';
import type { Weapon } from '../../level/format.ts';
import { GUN_SIZE, GUNS, type GunName, PICTURE_SIZE, type Picture, SPRITES, type SpriteName } from '../catalogue.ts';
import { light } from '../paint/light.ts';
import { Sheet } from '../paint/sheet.ts';
import { BOSS } from './boss.ts';
import { CHASER } from './chaser.ts';
import { EFFECTS } from './effects.ts';
import { FITTINGS } from './fittings.ts';
import { GARDENER } from './gardener.ts';
import { paintGun, weaponPickup } from './gun.ts';
import { KEG } from './keg.ts';
import { LURKER } from './lurker.ts';
import type { SpritePainter } from './materials.ts';
import { PATROLLER } from './patroller.ts';
import { PLANTS } from './plants.ts';
import { PROPS } from './props.ts';
import { robotPainter, robotSprites } from './robot.ts';
import { SUPPLIES } from './supplies.ts';
import { TURRET } from './turret.ts';
import { WARDEN } from './warden.ts';

const PAINTERS: Record<SpriteName, SpritePainter> = {
  ...PROPS,
  ...PLANTS,
  ...FITTINGS,
  ...SUPPLIES,
  ...EFFECTS,
  ...robotSprites('chaser', CHASER),
  ...robotSprites('turret', TURRET),
  ...robotSprites('patroller', PATROLLER),
  ...robotSprites('warden', WARDEN),
  ...robotSprites('gardener', GARDENER),
  ...robotSprites('keg', KEG),
  ...robotSprites('lurker', LURKER),
  ...robotSprites('boss', BOSS),
  'warden-away': robotPainter(WARDEN, 'walk', TURN / 2),
  'warden-left': robotPainter(WARDEN, 'walk', -TURN / 5),
  'warden-right': robotPainter(WARDEN, 'walk', TURN / 5),
  'weapon-gun': weaponPickup('gun'),
  'weapon-scatter': weaponPickup('scatter'),
  'weapon-arc': weaponPickup('arc'),
  'weapon-charge': weaponPickup('charge'),
  'patroller-away': robotPainter(PATROLLER, 'walk', TURN / 2),
  'patroller-left': robotPainter(PATROLLER, 'walk', -TURN / 5),
  'patroller-right': robotPainter(PATROLLER, 'walk', TURN / 5),
};

const spriteSheet = new Sheet(PICTURE_SIZE, false);

/** Every frame starts from the same seed, so that a spark or a billow is the same one in the next. */
function paintFrames(sheet: Sheet, seed: string, frames: number, kids: boolean, painter: SpritePainter): Picture[] {
  return range(frames).map((frame) => {
    sheet.wipe(seed);
    painter(sheet, { frame, frames, kids });
    return light(sheet);
  });
}

export function paintSprite(name: SpriteName, kids: boolean): Picture[] {
  return paintFrames(spriteSheet, name, SPRITES[name].frames, kids, PAINTERS[name]);
}

export function paintHeldGun(weapon: Weapon, name: GunName, kids: boolean): Picture[] {
  return paintFrames(new Sheet(GUN_SIZE, false), name, GUNS[name].frames, kids, (sheet, request) =>
    paintGun(sheet, weapon, name === 'fire', request),
  );
}
