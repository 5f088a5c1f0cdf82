// Turns the level, as play has left it, into the ray-caster's grid.
import { at } from '../../../lib/numbers.ts';
import { emptyScene, type Scene, type Block as SceneBlock } from '../../../raycaster/scene.ts';
import type { Picture, TextureName } from '../art/catalogue.ts';
import { type BlockFinder, isPane, isSwitch, STEPS, slideOf, waysAlong } from '../level/blocks.ts';
import { type Block, FACINGS, type Level } from '../level/format.ts';
import { LAMP_CEILINGS } from '../light/lamps.ts';
import { switchedOff } from '../light/switched-off.ts';
import { type Arena, blockIn } from '../rules/arena.ts';
import { isThrown } from '../rules/switches.ts';
import type { PictureCache } from './picture-cache.ts';

/** The distance at which things have faded half-way. */
const VISIBILITY: Record<NonNullable<Level['light']>, number> = { bright: 10, dim: 6.5, dark: 3.5 };
/** Where shadows make the dark, less haze is needed, and a far pool of light should show. */
const CLEARER_WHEN_LIT = 1.6;
/** Any quicker, and a fan's blades or a furnace's flames would flash from close by. */
const TICKS_PER_BEAT = 7;
const THROWN_SWITCH: Block = { kind: 'wall', picture: 'switch-on' };

/** Hands out a number for each name, and makes its item the first time. */
class IndexTable<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(name: string, make: () => Item): number {
    const number = this.numbers.get(name) ?? this.items.push(make()) - 1;
    this.numbers.set(name, number);
    return number;
  }
}

export function buildScene(arena: Arena, pictures: PictureCache, areLampsOn: boolean): Scene {
  const { level } = arena.state;
  const blocks = new IndexTable<SceneBlock>();
  const tiles = new IndexTable<Picture>();
  const tilePicture = (name: TextureName): Picture => {
    const picture = at(pictures.texture(name), 0);
    return areLampsOn || !LAMP_CEILINGS.includes(name) ? picture : switchedOff(picture);
  };
  const tile = (name: TextureName): number => tiles.numberOf(name, () => tilePicture(name));
  const find: BlockFinder = (x, y) => blockIn(arena, x, y);

  const scene = emptyScene(arena.width, arena.height, blocks.items, tiles.items);
  scene.haze = Number.parseInt(level.haze?.slice(1) ?? '0', 16);
  scene.ceilings.fill(tile(level.ceiling));
  arena.blocks.forEach((block, cell) => {
    const x = cell % arena.width;
    const y = Math.floor(cell / arena.width);
    const floor = block.kind === 'floor' ? block : floorBeside(find, x, y);
    if (floor?.kind === 'floor') {
      scene.floors[cell] = tile(floor.picture);
      scene.ceilings[cell] = tile(floor.ceiling ?? level.ceiling);
    }
    if (block.kind === 'floor') return;
    const shown = isSwitch(block) && isThrown(arena, { x, y }) ? THROWN_SWITCH : block;
    scene.cells[cell] = 1 + blocks.numberOf(`${shown.kind} ${shown.picture}`, () => sceneBlockOf(shown, pictures));
    const slide = block.kind === 'door' ? slideOf(find, x, y) : undefined;
    scene.ways[cell] = FACINGS.indexOf(slide ?? waysAlong(find, x, y)[0]);
  });
  if (Object.values(level.legend).some((block) => showsSky(block, level))) scene.sky = pictures.texture('dawn-sky');
  return scene;
}

/** The floor runs on under a door or a window. */
function floorBeside(find: BlockFinder, x: number, y: number): Block | undefined {
  return FACINGS.map((way) => find(x + STEPS[way].x, y + STEPS[way].y)).find((block) => block?.kind === 'floor');
}

function showsSky(block: Block, level: Level): boolean {
  return block.kind === 'floor' ? (block.ceiling ?? level.ceiling) === 'dawn-sky' : block.picture === 'dawn-horizon';
}

function sceneBlockOf(block: Block, pictures: PictureCache): SceneBlock {
  if (block.picture === 'dawn-horizon') return { frames: pictures.texture('dawn-sky').slice(0, 1), shape: 'cube' };
  const frames = pictures.texture(block.picture);
  if (!isPane(block)) return { frames, shape: 'cube' };
  return { frames, shape: 'pane', jamb: block.picture === 'vines' ? undefined : pictures.texture('jamb')[0] };
}

export function animateScene(scene: Scene, arena: Arena): void {
  scene.visibility = VISIBILITY[arena.state.level.light ?? 'bright'] * (scene.lighting ? CLEARER_WHEN_LIT : 1);
  scene.beat = Math.floor(arena.world.ticks / TICKS_PER_BEAT);
  scene.stages.fill(0);
  const { doors } = arena.world;
  for (let index = 0; index < doors.length; index++) {
    const { x, y, stage } = at(doors, index);
    scene.stages[y * arena.width + x] = stage;
  }
}
