// Finds what is wrong with a level that can be read: first in how it is built, then in how it plays.
import { blockAt, isAmong, isExit, isSwitch, LAMPS, lockOf, nameOfPlace, slideOf } from './blocks.ts';
import { faultsInPlay } from './check-play.ts';
import { CAUSES, type Cause, type Fault, faultAt } from './faults.ts';
import { type Block, type Level, type Place, widthOf } from './format.ts';

/** More of one kind would say nothing new. */
const MOST_OF_A_CAUSE = 20;

type Placed = Place & { block: Block };

/** Every fault, the worst first. A sound level has none. */
export function checkLevel(level: Level): Fault[] {
  const swapped = swappedIn(level);
  const faults = [
    ...faultsOfBlocks(level, swapped),
    ...faultsOfWiring(level, swapped),
    ...faultsOfCast(level),
    ...level.things
      .filter(({ x, y }) => blockAt(level, x, y)?.kind !== 'floor')
      .map((thing) => faultAt('thing-off-floor', thing)),
    ...faultsInPlay(level),
  ];
  return (Object.keys(CAUSES) as Cause[]).flatMap((cause) =>
    faults.filter((fault) => fault.cause === cause).slice(0, MOST_OF_A_CAUSE),
  );
}

/** The blocks that switches put in place. */
function swappedIn(level: Level): Placed[] {
  return level.switches.flatMap(({ targets }) =>
    targets.flatMap(({ x, y, becomes = '' }) => {
      const block = level.legend[becomes];
      return block ? [{ x, y, block }] : [];
    }),
  );
}

function faultsOfBlocks(level: Level, swapped: Placed[]): Fault[] {
  const lastColumn = widthOf(level) - 1;
  const lastRow = level.rows.length - 1;
  const find = (x: number, y: number): Block | undefined => blockAt(level, x, y);
  const kinds = new Set<string>(level.things.map(({ kind }) => kind));
  const targets = new Set(level.switches.flatMap((wiring) => wiring.targets.map(nameOfPlace)));
  const wired = new Set(
    level.switches.filter(({ targets, message, lights }) => targets.length > 0 || message || lights).map(nameOfPlace),
  );
  const faults: Fault[] = [];
  let hasExit = false;

  function inspect(x: number, y: number, block: Block): void {
    const place = { x, y };
    const lock = lockOf(block);
    const isOnBorder = x === 0 || y === 0 || x === lastColumn || y === lastRow;
    hasExit ||= isExit(block);
    if (isOnBorder && block.kind !== 'wall') faults.push(faultAt('open-border', place));
    if (isSwitch(block) && !wired.has(nameOfPlace(place))) faults.push(faultAt('switch-without-target', place));
    if (block.kind === 'door' && !slideOf(find, x, y)) faults.push(faultAt('door-cannot-slide', place));
    if (!lock || kinds.has(lock) || targets.has(nameOfPlace(place))) return;
    faults.push(faultAt(lock === 'switch' ? 'door-without-switch' : 'door-without-key', place));
  }

  for (let y = 0; y <= lastRow; y++) {
    for (let x = 0; x <= lastColumn; x++) inspect(x, y, find(x, y) as Block);
  }
  for (const { x, y, block } of swapped) inspect(x, y, block);
  return hasExit ? faults : [{ cause: 'no-exit' }, ...faults];
}

function faultsOfWiring(level: Level, swapped: Placed[]): Fault[] {
  /** Whether a place holds such a block, at the start or after a swap. */
  function everHolds(fits: (block: Block) => boolean): (place: Place) => boolean {
    const later = new Set(swapped.filter(({ block }) => fits(block)).map(nameOfPlace));
    return (place) => fits(blockAt(level, place.x, place.y) as Block) || later.has(nameOfPlace(place));
  }
  const holdsSwitch = everHolds(isSwitch);
  const holdsDoor = everHolds(({ kind }) => kind === 'door');
  const holdsCalled = isAmong(level.things.filter(({ called }) => called));
  return level.switches.flatMap((wiring) => [
    ...(wiring.trigger || holdsSwitch(wiring) ? [] : [faultAt('wire-without-switch', wiring)]),
    ...wiring.targets
      .filter((target) => target.becomes === undefined && !holdsDoor(target) && !holdsCalled(target))
      .map((target) => faultAt('wire-without-door', target)),
  ]);
}

function faultsOfCast({ things, switches, blackout }: Level): Fault[] {
  const isCalled = isAmong(switches.flatMap(({ targets }) => targets.filter(({ becomes }) => becomes === undefined)));
  const hasForeman = things.some(({ kind }) => kind === 'boss');
  const hasLamps = things.some(({ kind }) => LAMPS.includes(kind));
  const staysDark = blackout && !switches.some(({ lights }) => lights === 'on');
  return [
    ...things.filter((thing) => thing.called && !isCalled(thing)).map((thing) => faultAt('never-called', thing)),
    ...switches
      .filter(({ trigger }) => trigger && trigger !== 'near' && !hasForeman)
      .map((wiring) => faultAt('trigger-without-foreman', wiring)),
    ...switches.filter(({ lights }) => lights && !hasLamps).map((wiring) => faultAt('lights-without-lamps', wiring)),
    ...(staysDark && hasLamps ? [{ cause: 'lamps-never-on' } as const] : []),
  ];
}
