// What a drawing's symbols are in each style.
import type { Style, TextureName } from '../art/catalogue.ts';
import type { Block, ThingKind } from '../level/format.ts';

interface Furnishing {
  ambient: string;
  haze?: string;
  walls: Record<'S' | 'C' | 'U' | 'P' | 'M' | 'T' | 'B', TextureName>;
  things: Record<string, ThingKind>;
}

export const FURNISHINGS: Record<Style, Furnishing> = {
  store: {
    ambient: '#667088',
    walls: {
      S: 'store-shelves',
      C: 'store-crates',
      U: 'store-shutter',
      P: 'vent-ducts',
      M: 'console',
      T: 'store-crates',
      B: 'mesh',
    },
    things: { e: 'trolley', m: 'crates', l: 'lamp', L: 'strip-lamp' },
  },
  vent: {
    ambient: '#687c9c',
    haze: '#0a1420',
    walls: {
      S: 'vent-ducts',
      C: 'vent-louvre',
      U: 'vent-louvre',
      P: 'vent-ducts',
      M: 'vent-gauges',
      T: 'console',
      B: 'mesh',
    },
    things: { d: 'terminal', e: 'pump', m: 'pump', l: 'lamp', L: 'blue-lamp' },
  },
  lab: {
    ambient: '#5c7280',
    haze: '#0c1a1a',
    walls: {
      S: 'lab-cabinet',
      C: 'lab-cabinet',
      U: 'lab-board',
      P: 'vent-ducts',
      M: 'lab-screen',
      T: 'tank',
      B: 'bars',
    },
    things: { e: 'microscope', k: 'specimen', m: 'specimen', l: 'blue-lamp', L: 'strip-lamp', f: 'puddle' },
  },
  greenhouse: {
    ambient: '#7c8cc0',
    haze: '#08141c',
    walls: {
      S: 'greenhouse-planters',
      C: 'greenhouse-hedge',
      U: 'greenhouse-glass',
      P: 'greenhouse-planters',
      M: 'greenhouse-glass',
      T: 'tank',
      B: 'vines',
    },
    things: { e: 'sunflowers', k: 'fern', m: 'palm', n: 'fern', i: 'palm', l: 'lamp', L: 'grow-lamp', f: 'basket' },
  },
  foundry: {
    ambient: '#9c8480',
    haze: '#2a0c04',
    walls: {
      S: 'foundry-ingots',
      C: 'foundry-plates',
      U: 'foundry-plates',
      P: 'foundry-pipes',
      M: 'console',
      T: 'furnace',
      B: 'bars',
    },
    things: { e: 'anvil', m: 'crucible', y: 'crates', l: 'lamp', L: 'strip-lamp' },
  },
  core: {
    ambient: '#b0a8dc',
    haze: '#0c0620',
    walls: {
      S: 'core-racks',
      C: 'core-racks',
      U: 'core-circuit',
      P: 'core-cables',
      M: 'console',
      T: 'reactor',
      B: 'mesh',
    },
    things: { d: 'terminal', e: 'terminal', k: 'server', m: 'server', l: 'strip-lamp', L: 'blue-lamp', f: 'scrap' },
  },
};

const USUAL_THINGS: Record<string, ThingKind> = {
  d: 'desk',
  k: 'crates',
  j: 'trolley',
  r: 'pump',
  n: 'cone',
  y: 'fern',
  i: 'pillar',
  b: 'barrel',
  f: 'chains',
  '!': 'alarm-lamp',
  _: 'puddle',
  ':': 'scrap',
};

export function thingFor(symbol: string, style: Style): ThingKind | undefined {
  return FURNISHINGS[style].things[symbol] ?? USUAL_THINGS[symbol];
}

/** The symbols that no drawing uses are for what the generator cuts into the walls. */
export function legendFor(style: Style): Record<string, Block> {
  const walls: Record<string, TextureName> = {
    '#': `${style}-wall`,
    ...FURNISHINGS[style].walls,
    N: `${style}-sign`,
    '<': `${style}-left`,
    '>': `${style}-right`,
    W: 'window',
    F: 'fan',
    X: 'exit',
    1: 'switch-off',
  };
  const doors: Record<string, TextureName> = {
    G: 'door',
    H: 'door-barred',
    V: 'door-fan',
    R: 'door-remote',
    O: 'door-circle',
    A: 'door-triangle',
    Q: 'door-square',
    '?': `${style}-worn`,
  };
  const floors: Record<string, TextureName> = {
    '.': `${style}-floor`,
    ',': `${style}-floor-2`,
    '~': style === 'foundry' ? 'slag' : 'acid',
  };
  return { ...blocksOf('floor', floors), ...blocksOf('wall', walls), ...blocksOf('door', doors) };
}

function blocksOf(kind: Block['kind'], pictures: Record<string, TextureName>): Record<string, Block> {
  return Object.fromEntries(Object.entries(pictures).map(([symbol, picture]) => [symbol, { kind, picture }]));
}
