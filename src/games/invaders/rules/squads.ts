// How the working week's invaders come on and move.
import type { Emit } from '../../../contract/game.ts';
import type { Point } from '../../../lib/geometry.ts';
import { at, clamp } from '../../../lib/numbers.ts';
import { baseBody } from './bombs.ts';
import { BREEDS } from './breeds.ts';
import { cellsMet, clear, erode } from './bunkers.ts';
import { timeOf } from './calendar.ts';
import type { Cue } from './cues.ts';
import { BASE, BUNKER, FIELD, GROUND, INVADER, MARGIN, perTick, TICKS_PER_SECOND } from './field.ts';
import { placeOf, sine, swayOf } from './formations.ts';
import { BREED_NAMES, type BreedName } from './names.ts';
import { pressureOf } from './pressure.ts';
import type { Invader, Post, WeekState } from './state.ts';
import { type Body, meeting, movedBody } from './sweep.ts';
import { type Squad, WAVES, type Wave } from './waves.ts';

/** How fast an invader makes for its post. */
const FLYING_SPEED = perTick(190);
const ENTRY_HEIGHT = 200;
const SINK = { speed: perTick(2), step: 8 };
/** With fewer left than `from`, each loss hurries the rest. */
const HURRY = { from: 10, each: 0.07 };
const LANDING = BASE.y - BASE.height / 2 - INVADER.height / 2;
const SHIELD = { width: 15, height: 4, below: 10, swing: 12, seconds: 5, stagger: 0.13 };
const DRIP = { dx: perTick(34), dy: perTick(46) };

export function waveOf({ level }: Pick<WeekState, 'level'>): Wave {
  return at(WAVES, timeOf(level).wave);
}

export function recruit(breed: BreedName, post: Post, { x, y }: Point, isCopy = false): Invader {
  const { health = 1 } = BREEDS[breed];
  return { breed, post: { ...post }, x, y, dx: 0, dy: 0, health, warning: null, isLoose: false, isCopy };
}

/** Two drips, which part and sink. */
export function dripsFrom(post: Post, from: Point, isCopy: boolean): Invader[] {
  return [-1, 1].map((side) => ({
    ...recruit('drip', post, from, isCopy),
    isLoose: true,
    dx: side * DRIP.dx,
    dy: DRIP.dy,
  }));
}

export function muster([formation, rows, y, x = FIELD.width / 2]: Squad, isOvertime = false): Invader[] {
  return rows.split(' ').flatMap((letters, row) =>
    [...letters].flatMap((letter, index) => {
      const breed = BREED_NAMES.find((name) => BREEDS[name].letter === letter.toLowerCase());
      if (!breed) return [];
      const columns = letters.length;
      const post = { formation, x, y, row, columns, column: index - (columns - 1) / 2, sway: swayOf(x, columns) };
      const invader = recruit(breed, post, placeOf(post, 0));
      const hasHelmet =
        letter !== BREEDS[breed].letter ||
        (isOvertime && BREEDS[breed].size === INVADER && BREEDS[breed].attack === 'bomb');
      return { ...invader, health: invader.health + Number(hasHelmet) };
    }),
  );
}

/** Brings on the wave's next act, from above. Returns false if it has no more. */
export function nextAct(state: WeekState): boolean {
  const wave = waveOf(state);
  const squads = 'acts' in wave && wave.acts[state.acts];
  if (!squads) return false;
  state.acts++;
  state.clock = 0;
  state.sunk = 0;
  state.fallen = [];
  state.invaders = squads.flatMap((squad) => muster(squad, timeOf(state.level).week > 0));
  // The first act of a game is in place from the start, so that there is something to see before Play.
  if (state.phase !== 'arriving' || state.level > (state.practice?.wave ?? 1)) {
    for (const invader of state.invaders) invader.y -= ENTRY_HEIGHT;
  }
  return true;
}

export function postPlace({ clock, sunk }: WeekState, post: Post): Point {
  const place = placeOf(post, clock);
  place.y += sunk - (sunk % SINK.step);
  return place;
}

export function invaderBody(invader: Invader): Body {
  return movedBody(invader, BREEDS[invader.breed].size);
}

/** It rests at either side, and crosses quickly. */
export function shieldBody({ clock }: WeekState, { x, y, dx, dy, post }: Invader): Body {
  const swing = clamp(3 * sine(clock / SHIELD.seconds + post.column * SHIELD.stagger), -1, 1);
  return movedBody({ x: x + SHIELD.swing * swing, y: y + SHIELD.below, dx, dy }, SHIELD);
}

export function remove(state: WeekState, invader: Invader): void {
  state.invaders = state.invaders.filter((other) => other !== invader);
}

function crush(state: WeekState, invader: Invader): void {
  for (const { cell } of cellsMet(state, invaderBody(invader))) clear(state, cell);
}

/** Returns whether its post has sunk to the desk. */
function keepPost(state: WeekState, invader: Invader): boolean {
  const { x, y } = postPlace(state, invader.post);
  invader.dx = clamp(x - invader.x, -FLYING_SPEED, FLYING_SPEED);
  invader.dy = clamp(y - invader.y, -FLYING_SPEED, FLYING_SPEED);
  invader.x += invader.dx;
  invader.y += invader.dy;
  if (y > BUNKER.top - INVADER.height) crush(state, invader);
  return y > LANDING;
}

function flyLoose(invader: Invader): void {
  if (Math.abs(invader.x + invader.dx - FIELD.width / 2) > FIELD.width / 2 - MARGIN) {
    invader.dx = Math.abs(invader.dx) * Math.sign(FIELD.width / 2 - invader.x);
  }
  invader.x += invader.dx;
  invader.y += invader.dy;
}

/** Moves every invader. Returns whether a formation has landed. */
export function moveInvaders(state: WeekState): boolean {
  const hurry = state.boss ? 1 : 1 + HURRY.each * Math.max(0, HURRY.from - state.invaders.length);
  const { pace } = pressureOf(state.level);
  state.clock += (pace * hurry) / TICKS_PER_SECOND;
  if (state.phase === 'fighting' && !state.boss) state.sunk = Math.min(FIELD.height, state.sunk + SINK.speed * pace);
  let hasLanded = false;
  for (const invader of state.invaders) {
    if (invader.isLoose) flyLoose(invader);
    else if (keepPost(state, invader)) hasLanded = true;
  }
  return hasLanded;
}

/** Ends the flight of an invader that is loose. */
export function callBack(state: WeekState, invader: Invader): void {
  invader.isLoose = false;
  if (BREEDS[invader.breed].onImpact === 'dies') remove(state, invader);
}

/** Lets the loose invaders hit whatever they have flown into in this tick. */
export function ram(state: WeekState, emit: Emit<Cue>, hitBase: () => void): void {
  for (const invader of state.invaders) {
    if (!invader.isLoose || invader.y < BUNKER.top - INVADER.height) continue;
    const body = invaderBody(invader);
    if (BREEDS[invader.breed].onImpact === 'crushes') crush(state, invader);
    const [bunker] = cellsMet(state, body);
    if (bunker) erode(state, bunker.cell);
    else if (meeting(body, baseBody(state)) < Infinity) hitBase();
    else if (invader.y + body.height / 2 < GROUND) continue;
    emit({ kind: 'thud', x: invader.x, y: invader.y + body.height / 2 });
    callBack(state, invader);
  }
}
