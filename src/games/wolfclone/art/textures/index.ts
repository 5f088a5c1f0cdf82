import { range } from '../../../../engine/numbers.ts';
import { PICTURE_SIZE, type Picture, TEXTURES, type TextureName } from '../catalogue.ts';
import { light } from '../paint/light.ts';
import { Sheet } from '../paint/sheet.ts';
import { CORE } from './core.ts';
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
  ...MACHINES,
  ...OPENINGS,
  ...SPILLS,
  ...DOORS,
  'door-fan': FAN_DOOR,
};

export function paintTexture(name: TextureName): Picture[] {
  const painter = PAINTERS[name];
  // The first word is the seed, so that a switch keeps its scratches when it is thrown.
  const sheet = new Sheet(PICTURE_SIZE, true, name.replace(/-.*/, ''));
  if (typeof painter === 'function') {
    painter(sheet);
    return [light(sheet)];
  }
  const { frames } = TEXTURES[name];
  painter.still(sheet);
  return range(frames).map((frame) => {
    const copy = sheet.copy();
    painter.moving(copy, frame / frames);
    return light(copy);
  });
}
