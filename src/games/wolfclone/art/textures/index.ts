import { range } from '../../../../lib/numbers.ts';
import { PICTURE_SIZE, type Picture, TEXTURES, type TextureName } from '../catalogue.ts';
import { light } from '../paint/light.ts';
import { Sheet } from '../paint/sheet.ts';
import { CORE } from './core.ts';
import { DAWN } from './dawn.ts';
import { DOORS, FAN_DOOR } from './doors.ts';
import { FOUNDRY } from './foundry.ts';
import { GREENHOUSE } from './greenhouse.ts';
import { LAB } from './lab.ts';
import { MACHINES, type Machine } from './machines.ts';
import { OPENINGS } from './openings.ts';
import type { TexturePainter } from './parts.ts';
import { SPILLS } from './spills.ts';
import { STORE } from './store.ts';
import { VENT } from './vent.ts';

const PAINTERS: Record<TextureName, TexturePainter | Machine> = {
  ...STORE,
  ...VENT,
  ...LAB,
  ...GREENHOUSE,
  ...FOUNDRY,
  ...CORE,
  ...DAWN,
  ...MACHINES,
  ...OPENINGS,
  ...SPILLS,
  ...DOORS,
  'door-fan': FAN_DOOR,
};

const sheet = new Sheet(PICTURE_SIZE, true);

export function paintTexture(name: TextureName): Picture[] {
  const painter = PAINTERS[name];
  // The first word is the seed, so that a switch keeps its scratches when it is thrown.
  sheet.wipe(name.replace(/-.*/, ''));
  if (typeof painter === 'function') {
    painter(sheet);
    return [light(sheet)];
  }
  const { frames } = TEXTURES[name];
  painter.still(sheet);
  const still = sheet.snapshot();
  return range(frames).map((frame) => {
    sheet.restore(still);
    painter.moving(sheet, frame / frames);
    return light(sheet);
  });
}
