// The limits of a person with two thumbs. They are estimates: no person's play was measured for them.
import { perSecond, seconds } from '../../../../../src/games/wolfclone/rules/tuning.ts';

export interface Skill {
  /** Ticks from seeing something to acting on it. */
  reaction: number;
  /** Radians a tick. */
  turnSpeed: number;
  /** The most by which its aim is off, in radians. */
  aimError: number;
  /** The odds that, at any moment of a fight, it moves as well as aims. */
  footwork: number;
}

export const SKILLS = {
  beginner: { reaction: seconds(0.7), turnSpeed: perSecond(1.7), aimError: 0.32, footwork: 0.25 },
  practised: { reaction: seconds(0.35), turnSpeed: perSecond(3), aimError: 0.2, footwork: 0.7 },
  expert: { reaction: seconds(0.25), turnSpeed: perSecond(4), aimError: 0.12, footwork: 0.95 },
} satisfies Record<string, Skill>;

/** Whom each difficulty is meant for. */
export const MEANT_FOR = { easy: 'beginner', normal: 'practised', hard: 'expert' } as const;
