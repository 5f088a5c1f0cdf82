import type { BossName } from './bosses.ts';
import type { Formation } from './names.ts';

/** `rows` has a breed's letter or a dot for each place, and a space between rows. */
export type Squad = readonly [formation: Formation, rows: string, y: number, x?: number];

/** Each act is some squads, and comes on when the one before it has gone. */
export type Wave = { acts: readonly (readonly Squad[])[] } | { boss: BossName };

function acts(...all: Squad[][]): Wave {
  return { acts: all };
}

/** The text catalogues name them in this order. A new breed has the first act of its wave to itself. */
export const WAVES: readonly Wave[] = [
  // Monday: roll call, paper planes, split shift
  acts(
    [['march', 'pppppppp nnnnnnnn cccccccc', 70]],
    [['march', '....p.... ...ppp... ..nnnnn.. .ccccccc. cc.ccc.cc', 60]],
  ),
  acts(
    [['march', 'd.......d .d.....d. ..d...d.. ...d.d... ....d....', 60]],
    [['march', 'd.d.d.d.d .nnnnnnn. ccccccccc', 64]],
    [['march', 'd..d..d .d...d. ..ppp.. ..ccc..', 64]],
  ),
  acts([['split', 'pppppp nnnnnn nnnnnn cccccc', 76]], [['split', 'd.dppd.d nnnnnnnn .cccccc. ..cccc..', 66]]),
  { boss: 'printer' },
  // Tuesday: ink spill, revolving door, rainy day
  acts(
    [['ripple', 'b.b.b.b.b .b.b.b.b.', 90]],
    [['ripple', 'pppppppppp nbnnbbnnbn cccccccccc', 76]],
    [['ripple', 'd...d...d .bbb.bbb. ..c...c..', 80]],
  ),
  acts(
    [['wheel', 'pppppp nnnnnnnnnnn cccccccccccccccc', 116]],
    [
      ['wheel', 'dpdpd cccccccccc', 100, 62],
      ['wheel', 'bpbpp nnnnnnnnnn', 100, 178],
    ],
    [['wheel', 'bbbb dnndnndnndnn', 104]],
  ),
  acts(
    [['march', 'u...u...u ......... ..u...u..', 96]],
    [['march', 'ppppppppp nnnnnnnnn ccccccccc u..u.u..u', 62]],
    [['split', 'd.d..d.d .nn..nn. .u....u.', 72]],
  ),
  { boss: 'phone' },
  // Wednesday: red tape, cross purposes, sharp pencils
  acts([['march', 'nnntnnn ....... tccccct', 84]], [['split', 'dppttppd nnnnnnnn tcccccct .bb..bb.', 64]]),
  acts([['weave', 'PPPPP nnnnn CCCCC nnnnn ccccc', 62]], [['weave', 'd.d.d.d NNNNNNN cbcbcbc u..u..u', 62]]),
  acts(
    [['lifts', 's.s.s.s.s.s s.s.s.s.s.s', 96]],
    [['lifts', 's.s.s.s.s.s N.N.N.N.N.N n.n.n.n.n.n c.c.c.c.c.c', 80]],
    [['weave', 's.s.s.s ppppppp ccctccc', 70]],
  ),
  { boss: 'coffee' },
  // Thursday: deadline, lunch queue, heavy workload
  acts(
    [['swell', '...a... .a...a. a..a..a .a...a. ...a...', 62]],
    [['swell', 'PPPPPPPPP NaNNaNNaN CCCCCCCCC cc.ccc.cc', 56]],
    [['wheel', 'asasas NNNNaNNNNNa', 104]],
  ),
  acts(
    [['snake', 'cccccdnnnnndpppppdcccccdnnnnndP', 108]],
    [['snake', 'NNsNNbNNsNNbNNsNNbNNsP ccdccccdccccdccccdcccc', 100]],
  ),
  acts(
    [['swing', 'w.w.w.w ....... .w.w.w.', 84]],
    [['swing', 's.PPP.s NNNaNNN ccccccc w.w.w.w', 66]],
    [['swing', '..ddd.. .tnnnt. b.b.b.b', 76]],
  ),
  { boss: 'shredder' },
  // Friday: clockwork, ups and downs, all hands
  acts(
    [
      ['wheel', 'a NNsNNsNNsNN', 88, 60],
      ['wheel', 'a CCdCCdCCdCC', 88, 180],
      ['wheel', 'pbppbp', 156],
    ],
    [['wheel', 'asasas PPPPwPPPPPw NNNdNNNdNNNdNNNd', 112]],
  ),
  acts(
    [['lifts', 'd.s.d.d.s.d P.P.P.P.P.P N.N.N.N.N.N b.c.b.b.c.b u.w.u.u.w.u', 76]],
    [['ripple', 'sdsdsdsds tNNNaNNNt CCCCCCCCC .u..u..u.', 72]],
  ),
  acts(
    [['march', 'dsdsdsdsdsd PPPPPaPPPPP tnnnnnnnnnt cbcbcbcbcbc u.w.u.u.w.u', 56]],
    [
      ['split', 'sPPddPPs aNNwwNNa', 56],
      ['snake', 'CCdCCbCCdCCbCCd', 136],
    ],
  ),
  { boss: 'computer' },
];
