// Plays the working week through the real rules and ordinary inputs, with a person's delays and faults.
import { game } from '../../../src/games/invaders/game.ts';
import { TOP_SPEED, withinReach } from '../../../src/games/invaders/rules/base.ts';
import { bombBody } from '../../../src/games/invaders/rules/bombs.ts';
import { partBody, partsOf } from '../../../src/games/invaders/rules/boss.ts';
import { BREEDS } from '../../../src/games/invaders/rules/breeds.ts';
import { bunkerMiddle, isSolid } from '../../../src/games/invaders/rules/bunkers.ts';
import { BASE, BUNKER, MOTHERSHIP, ticksOf } from '../../../src/games/invaders/rules/field.ts';
import { GIFT_SPEED } from '../../../src/games/invaders/rules/gifts.ts';
import { shotSpeedOf } from '../../../src/games/invaders/rules/gun.ts';
import { RELOAD_TICKS } from '../../../src/games/invaders/rules/shot.ts';
import { invaderBody, shieldBody } from '../../../src/games/invaders/rules/squads.ts';
import type { WeekState } from '../../../src/games/invaders/rules/state.ts';
import { type Body, bodyOf } from '../../../src/games/invaders/rules/sweep.ts';
import { between, type Chance, happens, pick, seededChance } from '../../../src/lib/chance.ts';

export interface Skill {
  /** Seconds between seeing and acting, and between two decisions. */
  reaction: number;
  think: number;
  /** Its thumb is off by up to this many units. */
  wobble: number;
  /** The share of a target's movement that it allows for. */
  lead: number;
  /** The odds that it overlooks a danger until too late. */
  lapse: number;
  /** It fires only when it expects to hit. Otherwise it keeps the button down. */
  aims: boolean;
}

export const PRACTISED: Skill = { reaction: 0.25, think: 0.1, wobble: 3, lead: 0.9, lapse: 0.15, aims: true };
export const BEGINNER: Skill = { reaction: 0.35, think: 0.2, wobble: 6, lead: 0.4, lapse: 0.3, aims: false };
/** It moves as the practised bot does. */
export const SPRAYER: Skill = { ...PRACTISED, aims: false };

const SAFE_GAP = BASE.width / 2 + 6;
const PATIENCE_TICKS = ticksOf(1.5);
const HEEDS_TICKS = ticksOf(0.8);
/** How many units out of its way it would go for each. */
const WORTH = { loose: 15, part: 70, mender: 40, mothership: 90, gift: 200, gap: 170, refuge: -150, staying: -140 };
const COSTS = { danger: 500, noHit: 30, bunker: 90, offCentre: 10 };

interface Mark {
  /** Where it will be when a shot that is fired after the bot's delay gets there. */
  x: number;
  y: number;
  width: number;
  /** Null for what only stops a shot. */
  worth: number | null;
  /** An invader that one more shot will fell. */
  doomed?: object;
}

interface Danger {
  x: number;
  ticks: number;
  gap: number;
}

interface Decision {
  x: number;
  fires: boolean;
}

function isSheltered(state: WeekState, x: number): boolean {
  if (state.upgrades.includes('letterbox')) return false;
  return state.bunkers.some((rows, bunker) => {
    const column = (x - bunkerMiddle(bunker).x) / BUNKER.cell + BUNKER.columns / 2;
    const lane = [-0.6, 0, 0.6].map((aside) => Math.floor(column + aside)).filter((one) => one < BUNKER.columns);
    return lane.some((one) => rows.some((_, row) => isSolid(rows, one, row)));
  });
}

function firstInLane(marks: Mark[], x: number): Mark | undefined {
  const inLane = marks.filter((mark) => Math.abs(mark.x - x) < mark.width / 2 + (mark.worth === null ? 2 : -1.5));
  return inLane.toSorted((one, other) => other.y - one.y)[0];
}

/** It acts on what it saw a moment ago. Besides that it knows only its own thumb, and what it has just shot at. */
class Bot {
  private readonly state: WeekState;
  private readonly skill: Skill;
  private readonly chance: Chance;
  private readonly delay: number;
  private readonly noticed = new WeakMap<object, boolean>();
  /** Until which tick it takes an invader for dead. */
  private readonly shotAt = new WeakMap<object, number>();
  private thumb: number;
  private loadedAt = 0;

  constructor(state: WeekState, skill: Skill, chance: Chance) {
    this.state = state;
    this.skill = skill;
    this.chance = chance;
    this.delay = ticksOf(skill.reaction);
    this.thumb = state.base.x;
  }

  decide(tick: number): Decision {
    const { state, skill, thumb } = this;
    const marks = this.marks().filter(({ doomed }) => !(doomed && this.shotAt.get(doomed) > tick));
    const best = this.bestPlace(marks);
    const mark = firstInLane(marks, thumb);
    // It shoots through its own bunker only when it has had nothing else to shoot at for a while.
    const isClear = !isSheltered(state, thumb) || (isSheltered(state, best) && tick > this.loadedAt + PATIENCE_TICKS);
    const isSettled = Math.abs(best - thumb) < 2 * skill.wobble + 1;
    const expectsHit =
      mark?.worth != null && isClear && isSettled && tick >= this.loadedAt && state.phase === 'fighting';
    if (expectsHit) {
      const flight = (BASE.y - mark.y) / shotSpeedOf(state);
      this.loadedAt = tick + (state.upgrades.includes('express') ? RELOAD_TICKS : Math.max(RELOAD_TICKS, flight));
      if (mark.doomed) this.shotAt.set(mark.doomed, tick + this.delay + flight + 2);
    }
    const x = withinReach(best + between(this.chance, -skill.wobble, skill.wobble));
    this.thumb = this.towards(x, ticksOf(skill.think));
    return { x, fires: !skill.aims || state.coffeeTicks > this.delay || expectsHit };
  }

  private towards(x: number, ticks: number): number {
    return this.thumb + Math.sign(x - this.thumb) * Math.min(Math.abs(x - this.thumb), TOP_SPEED * Math.max(0, ticks));
  }

  private notices(thing: object): boolean {
    if (!this.noticed.has(thing)) this.noticed.set(thing, !happens(this.chance, this.skill.lapse));
    return this.noticed.get(thing);
  }

  private mark(body: Body, worth: number | null): Mark {
    const ticks = this.delay + (BASE.y - body.y) / shotSpeedOf(this.state);
    return { x: body.x + body.dx * ticks * this.skill.lead, y: body.y + body.height / 2, width: body.width, worth };
  }

  private marks(): Mark[] {
    const { state } = this;
    const { invaders, boss, mothership, upgrades } = state;
    const inSight = invaders.filter(
      ({ y, dy, isLoose }) => y > 20 && y < BUNKER.top - 20 && (isLoose || Math.abs(dy) < 1),
    );
    const worthOf = ({ isLoose, y, breed }) =>
      isLoose ? WORTH.loose : 40 + y / 8 + (breed === 'tape' ? WORTH.mender : 0);
    const shielded = inSight.filter(({ breed }) => BREEDS[breed].hasShield && !upgrades.includes('punch'));
    const ship = mothership && bodyOf({ x: mothership.x, y: MOTHERSHIP.y }, MOTHERSHIP, mothership.dx);
    return [
      ...inSight.map((one) => ({
        ...this.mark(invaderBody(one), worthOf(one)),
        doomed: one.health === 1 ? one : undefined,
      })),
      ...shielded.map((one) => this.mark(shieldBody(state, one), null)),
      ...partsOf(state).flatMap(({ part, isOpen }) => (isOpen ? this.mark(partBody(boss, part), WORTH.part) : [])),
      ...(ship ? [{ ...this.mark(ship, WORTH.mothership), doomed: mothership }] : []),
    ];
  }

  private dangers(): Danger[] {
    const { bombs, invaders, boss } = this.state;
    const falling = [
      ...bombs.filter((bomb) => this.notices(bomb)).map(bombBody),
      ...invaders.filter((one) => one.isLoose && this.notices(one)).map(invaderBody),
    ].map(({ x, y, dx, dy, width }) => {
      const ticks = (BASE.y - y) / dy;
      return { x: x + dx * ticks, ticks, gap: SAFE_GAP + width / 2 + (6 * Math.abs(dx)) / dy };
    });
    const signalled = [...invaders, boss]
      .filter((one) => ['snipe', 'drop'].includes(one?.warning?.attack) && this.notices(one.warning))
      .map(({ x, warning }) => ({
        x: warning.attack === 'drop' ? x : warning.aim,
        ticks: warning.ticks + 60,
        gap: SAFE_GAP + 6,
      }));
    return [...falling, ...signalled].filter(
      ({ ticks }) => ticks > this.delay - 10 && ticks < this.delay + HEEDS_TICKS,
    );
  }

  private bestPlace(marks: Mark[]): number {
    const { state, thumb } = this;
    const dangers = this.dangers();
    const isHit = (x: number, danger: Danger) =>
      [-10, 0, 10].some((more) => Math.abs(this.towards(x, danger.ticks - this.delay + more) - danger.x) < danger.gap);
    const riskOf = (x: number) =>
      dangers.reduce(
        (risk, danger) => risk + Number(isHit(x, danger)) + Number(Math.abs(x - danger.x) < danger.gap),
        0,
      );
    const curtain = state.boss?.warning?.attack === 'curtain' ? [state.boss.warning.aim] : [];
    const cheapestFirst = (one, other) => one.cost - other.cost;
    const [best] = [
      ...marks
        .filter(({ worth }) => worth !== null)
        .flatMap(({ x, width, worth }) =>
          [0, -0.3, 0.3].map((aside) => [x + aside * width, worth - (aside ? COSTS.offCentre : 0)]),
        ),
      ...state.gifts.filter(({ y }) => (BASE.y - y) / GIFT_SPEED < ticksOf(1.5)).map(({ x }) => [x, WORTH.gift]),
      ...dangers.flatMap(({ x, gap }) => [-1, 1].map((side) => [x + side * (gap + this.skill.wobble), WORTH.refuge])),
      ...curtain.map((x) => [x, WORTH.gap]),
      [thumb, WORTH.staying],
    ]
      .map(([x, worth]) => [withinReach(x), worth])
      .map(([x, worth]) => ({ x, cost: Math.abs(x - thumb) - worth + COSTS.danger * riskOf(x) }))
      .sort(cheapestFirst)
      .slice(0, 18)
      .map(({ x, cost }) => {
        const aimCost = firstInLane(marks, x)?.worth == null ? COSTS.noHit : 0;
        return { x, cost: cost + aimCost + (isSheltered(state, x) ? COSTS.bunker : 0) };
      })
      .sort(cheapestFirst);
    return best.x;
  }
}

export interface Played {
  state: WeekState;
  /** For each wave that was begun. */
  waves: { level: number; ticks: number; livesLost: number }[];
}

interface Plan {
  skill: Skill;
  /** It stops after this level, or at the weekend. */
  lastLevel?: number;
}

/** It takes any of the upgrades on offer. */
export function playWeek(state: WeekState, { skill, lastLevel = Infinity }: Plan): Played {
  const chance = seededChance(`bot ${state.seed}`);
  const bot = new Bot(state, skill, chance);
  const waves: Played['waves'] = [];
  const decisions = new Map<number, Decision>();
  const send = (input) => game.apply(state, input, () => {});
  for (let tick = 0; tick < ticksOf(3600); tick++) {
    if (state.phase === 'choosing' && state.level < lastLevel)
      send({ kind: 'choose', upgrade: pick(chance, state.offer) });
    if (!game.clock.runs(state) || state.level > lastLevel) break;
    if (waves.at(-1)?.level !== state.level) waves.push({ level: state.level, ticks: 0, livesLost: 0 });
    if (tick % ticksOf(skill.think) === 0) decisions.set(tick + ticksOf(skill.reaction), bot.decide(tick));
    const due = decisions.get(tick);
    decisions.delete(tick);
    if (due) {
      send({ kind: 'point', x: due.x });
      send({ kind: 'fire', held: due.fires });
    }
    const wave = waves.at(-1);
    wave.ticks++;
    game.clock.tick(state, ({ kind }) => {
      if (kind === 'base-hit') wave.livesLost++;
    });
  }
  return { state, waves };
}
