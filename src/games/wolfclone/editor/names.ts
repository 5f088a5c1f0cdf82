// What each block and thing is called. No name speaks of fighting, so kids mode needs no others.
import { useText } from '../../../i18n/language.ts';
import { useStored } from '../../../ui/hooks/observe.ts';
import type { Style, TextureName } from '../art/catalogue.ts';
import { isSecret } from '../level/blocks.ts';
import type { Level, ThingKind } from '../level/format.ts';
import { storedOptions } from '../setup/options.ts';
import { fightText } from '../text/fight-text.ts';
import { wolfcloneText } from '../text/index.ts';
import { type Item, styleOf } from './palette.ts';
import { editorText } from './text.ts';

/** A style's pictures are named by what follows the style, as in `lab-wall`. */
type Part<Name = TextureName> = Name extends `${Style}-${infer Rest}` ? Rest : Name;
type Both = readonly [en: string, de: string];

const STYLE_NAMES: Record<Style, Both> = {
  store: ['Store', 'Lager'],
  vent: ['Vents', 'Lüftung'],
  lab: ['Lab', 'Labor'],
  greenhouse: ['Greenhouse', 'Gewächshaus'],
  foundry: ['Foundry', 'Gießerei'],
  core: ['Core', 'Kern'],
};

const PARTS: Record<Part, Both> = {
  wall: ['Wall', 'Wand'],
  worn: ['Worn wall', 'Alte Wand'],
  sign: ['Sign', 'Schild'],
  left: ['Left arrow', 'Pfeil links'],
  right: ['Right arrow', 'Pfeil rechts'],
  floor: ['Floor', 'Boden'],
  'floor-2': ['Other floor', 'Zweiter Boden'],
  ceiling: ['Ceiling', 'Decke'],
  shelves: ['Shelves', 'Regal'],
  crates: ['Crates', 'Kisten'],
  shutter: ['Shutter', 'Rolltor'],
  ducts: ['Ducts', 'Kanäle'],
  louvre: ['Louvre', 'Lamellen'],
  gauges: ['Gauges', 'Anzeigen'],
  cabinet: ['Cabinet', 'Schrank'],
  board: ['Board', 'Tafel'],
  screen: ['Screen', 'Bildschirm'],
  hedge: ['Hedge', 'Hecke'],
  glass: ['Glass', 'Glas'],
  planters: ['Planters', 'Beete'],
  plates: ['Plates', 'Platten'],
  pipes: ['Pipes', 'Rohre'],
  ingots: ['Ingots', 'Barren'],
  racks: ['Racks', 'Racks'],
  cables: ['Cables', 'Kabel'],
  circuit: ['Circuit', 'Platine'],
  slag: ['Slag', 'Schlacke'],
  acid: ['Acid', 'Säure'],
  fan: ['Fan', 'Lüfter'],
  console: ['Console', 'Konsole'],
  tank: ['Tank', 'Tank'],
  furnace: ['Furnace', 'Ofen'],
  reactor: ['Reactor', 'Reaktor'],
  window: ['Window', 'Fenster'],
  bars: ['Bars', 'Gitter'],
  mesh: ['Mesh', 'Drahtnetz'],
  vines: ['Vines', 'Ranken'],
  door: ['Door', 'Tür'],
  'door-barred': ['Barred door', 'Gittertür'],
  'door-fan': ['Fan door', 'Lüftertür'],
  'door-remote': ['Switch door', 'Schaltertür'],
  'door-circle': ['Circle door', 'Kreistür'],
  'door-triangle': ['Triangle door', 'Dreieckstür'],
  'door-square': ['Square door', 'Quadrattür'],
  jamb: ['Door frame', 'Türrahmen'],
  'switch-off': ['Switch', 'Schalter'],
  'switch-on': ['Used switch', 'Umgelegter Schalter'],
  exit: ['Exit', 'Ausgang'],
};

const THINGS: Record<Exclude<ThingKind, 'ammo'>, Both> = {
  start: ['Start', 'Start'],
  checkpoint: ['Checkpoint', 'Checkpoint'],
  barrel: ['Barrel', 'Fass'],
  chaser: ['Chaser', 'Verfolger'],
  turret: ['Turret', 'Turm'],
  patroller: ['Patroller', 'Streife'],
  boss: ['Big machine', 'Große Maschine'],
  'health-small': ['Small kit', 'Kleine Stärkung'],
  'health-large': ['Large kit', 'Große Stärkung'],
  treasure: ['Golden disk', 'Goldene Diskette'],
  'key-circle': ['Circle key', 'Kreis\u00adschlüssel'],
  'key-triangle': ['Triangle key', 'Dreiecks\u00adschlüssel'],
  'key-square': ['Square key', 'Quadrat\u00adschlüssel'],
  crates: ['Crates', 'Kisten'],
  trolley: ['Trolley', 'Wagen'],
  pillar: ['Pillar', 'Säule'],
  pump: ['Pump', 'Pumpe'],
  cone: ['Cone', 'Leitkegel'],
  desk: ['Desk', 'Tisch'],
  microscope: ['Microscope', 'Mikroskop'],
  specimen: ['Specimen', 'Präparat'],
  palm: ['Palm', 'Palme'],
  fern: ['Fern', 'Farn'],
  sunflowers: ['Sunflowers', 'Sonnen\u00adblumen'],
  anvil: ['Anvil', 'Amboss'],
  crucible: ['Crucible', 'Tiegel'],
  server: ['Server', 'Server'],
  terminal: ['Terminal', 'Terminal'],
  lamp: ['Lamp', 'Lampe'],
  'grow-lamp': ['Grow lamp', 'Pflanzen\u00adlampe'],
  chains: ['Chains', 'Ketten'],
  basket: ['Basket', 'Blumen\u00adampel'],
  puddle: ['Puddle', 'Pfütze'],
  scrap: ['Scrap', 'Schrott'],
};

const SECRET: Both = ['Secret door', 'Geheimtür'];
const SIDE = { en: 0, de: 1 } as const;

export function useStyleNames(): (style: Style) => string {
  const side = useText<0 | 1>(SIDE);
  return (style) => STYLE_NAMES[style][side];
}

export function useNames(): (item: Item) => string {
  const side = useText<0 | 1>(SIDE);
  const { ammo } = useText(fightText(useStored(storedOptions).kids));
  return (item) => {
    if (item.kind === 'thing') return item.thing === 'ammo' ? ammo : THINGS[item.thing][side];
    const style = styleOf(item.picture);
    const part = PARTS[(style ? item.picture.slice(style.length + 1) : item.picture) as Part][side];
    const name = style ? `${part} (${STYLE_NAMES[style][side]})` : part;
    return isSecret(item) ? `${SECRET[side]}: ${name}` : name;
  };
}

export function useTitles(): (level: Pick<Level, 'name'>) => string {
  const { say } = useText(wolfcloneText);
  const { untitled } = useText(editorText);
  return ({ name }) => say(name).trim() || untitled;
}
