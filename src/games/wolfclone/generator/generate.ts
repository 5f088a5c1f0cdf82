// Makes a floor: plans it, lays it out, cuts its openings, and then fills each room.
import type { Chance } from '../../../lib/chance.ts';
import { isOneOf, KEYS, type Level, type Place } from '../level/format.ts';
import { muster, squadFor, strengthAt } from './cast.ts';
import { Fabric, words } from './fabric.ts';
import { type Layout, layOut } from './layout.ts';
import { cutDoors, cutWindows, dressUnusedDoors, mountSwitch, paintArrows } from './openings.ts';
import { chanceFor, type Order, setPieceAt } from './orders.ts';
import { type Plan, planFloor, type Stop } from './plan.ts';
import type { RoomName } from './rooms/index.ts';
import { isGround } from './rooms/room.ts';
import { stageSetPiece } from './set-pieces.ts';
import { Spots } from './spots.ts';
import { wayTowards } from './steps.ts';
import { supplyBreather, supplyFight, supplyHideaway } from './supplies.ts';

export interface Floor {
  level: Level;
  /** Each room's drawing, its part in the plan, and its floor. `route` is 0 or 1, or -1 for a room on neither. */
  rooms: { name: RoomName; stop: Stop; route: number; ground: Place[] }[];
}

/** In seconds. */
const PAR = { perRoom: 6, perMachine: 1, setPiece: 45, roundedTo: 5 } as const;

export function generateFloor(order: Order): Floor {
  const chance = chanceFor(order.seed, 'floor', order.depth, order.style);
  const { plan, layout } = planThatFits(chance, order);
  const fabric = new Fabric(order.style);
  for (const { cells } of layout.rooms) fabric.furnish(cells);
  cutDoors(fabric, chance, layout);
  cutWindows(fabric, layout);
  dressUnusedDoors(fabric, layout);
  for (const room of layout.rooms) {
    const spots = new Spots(chance, room);
    fillRoom(fabric, chance, spots, order, layout);
    if (order.risk === 'blackout' && room.stop === plan.meeting) wireLights(fabric, spots);
  }
  paintArrows(fabric, layout);

  const { corner } = fabric;
  return {
    level: { ...fabric.toLevel(), par: parOf(layout, order), ...(order.risk === 'blackout' && { blackout: true }) },
    rooms: layout.rooms.map(({ name, stop, cells }) => ({
      name,
      stop,
      route: plan.routes.findIndex((route) => route.includes(stop)),
      ground: cells.filter(({ symbol }) => isGround(symbol)).map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y })),
    })),
  };
}

/** Most plans fit at the first or second try. */
function planThatFits(chance: Chance, order: Order): { plan: Plan; layout: Layout } {
  for (;;) {
    const plan = planFloor(chance, order);
    const layout = layOut(chance, plan, order.style);
    if (layout) return { plan, layout };
  }
}

function fillRoom(fabric: Fabric, chance: Chance, spots: Spots, order: Order, { doors }: Layout): void {
  const { room, heart } = spots;
  const { kind, holds = '', threat, isAlarmed } = room.stop;
  const opened = doors.filter(({ way }) => way.opener === room.stop).map(({ x, y }) => ({ x, y }));
  const piece = setPieceAt(order.depth);

  if (holds === 'start') arrive(fabric, spots, order);
  if (isOneOf(KEYS, holds)) fabric.add(holds, heart);
  if (holds === 'switch') {
    fabric.switches.push({ ...mountSwitch(fabric, room, heart), targets: opened, message: words('floor.gateOpens') });
  }
  if (holds === 'setPiece' && piece) stageSetPiece(fabric, chance, spots, order, piece, opened[0] as Place);
  if (kind === 'breather') supplyBreather(fabric, spots, order);
  if (kind === 'hideaway') supplyHideaway(fabric, spots);
  if (threat === 0) return;

  const strength = threat * strengthAt(order);
  supplyFight(fabric, chance, spots, order, strength);
  const targets = muster(fabric, spots, squadFor(chance, order), strength, isAlarmed);
  if (isAlarmed && targets.length > 0)
    fabric.switches.push({ ...heart, trigger: 'near', targets, message: words('floor.alarm') });
}

/** The lift that the player comes by goes no further. */
function arrive(fabric: Fabric, { room, heart }: Spots, { risk, depth }: Order): void {
  for (const cell of room.cells) {
    if (cell.symbol === 'X') fabric.put(cell, 'M');
  }
  fabric.add('start', heart, { facing: wayTowards(heart, room.doors[0] as Place) });
  if (risk === 'blackout') fabric.messages.push({ ...heart, text: words('floor.blackout') });
  else if (depth === 1) fabric.messages.push({ ...heart, text: words('floor.findLift') });
}

function wireLights(fabric: Fabric, { room, heart }: Spots): void {
  const lever = mountSwitch(fabric, room, heart);
  fabric.switches.push({ ...lever, targets: [], lights: 'on', message: words('floor.lightsOn') });
}

function parOf({ rooms }: Layout, order: Order): number {
  const strength = rooms.reduce((sum, { stop }) => sum + stop.threat * strengthAt(order), 0);
  const seconds = rooms.length * PAR.perRoom + strength * PAR.perMachine + (setPieceAt(order.depth) ? PAR.setPiece : 0);
  return Math.round(seconds / PAR.roundedTo) * PAR.roundedTo;
}
