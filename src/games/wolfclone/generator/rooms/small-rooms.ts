import type { Room } from './room.ts';

/** No machine is ever put in one. */
export const BREATHERS = {
  canteen: {
    drawing: `
##SS#M#SS##
#a,,,*,,,a#
#ddd,,,dd,#
#....l....#
D.l.....l.D
#..d...d..#
Uy.......yU
##UU#D#UU##`,
  },
  sickBay: {
    drawing: `
##S#S#S###
#a,,*,,ja#
#j,,l,,,,#
#WW#,,#WW#
D...L....D
#y..,..d.#
##U#D##M##`,
  },
  winterGarden: {
    suits: ['store', 'lab', 'greenhouse', 'core'],
    drawing: `
  ##UDU##
 ##y.,.y##
##a..l..a##
D,,,y*y,,,D
##...L...##
 ##y.,.y##
  ##UDU##`,
  },
  reception: {
    drawing: `
###N#M####
#a,,*,,,aS
#,dd,dd,,S
#...l...##
D.,,,,,..D
#y..,.l.y#
##UU,..###
   #D#U#`,
  },
  messRoom: {
    drawing: `
#SS##D###
#a,,,,,y#
M,,l,d,,#U##
#d,,,d,,,,a#
D,,,,,,,L*,S
#y,,l,,#SS##
###D#UU#`,
  },
} satisfies Record<string, Room>;

/** Dead ends that hold a key or a switch. */
export const SIDE_ROOMS = {
  foremansOffice: {
    drawing: `
##S#M#S##
#y,,*,,a#
#,,ddd,z#
U,l,,,l,U
#t,,,,,y#
####D####`,
  },
  strongroom: {
    drawing: `
 ##S#S##
 #k,*,k#
##,,!,,##
#.BB,BB.#
#z..,..t#
S..l,...D
#a..,..k#
####D####`,
  },
  switchRoom: {
    drawing: `
##M#M####
#d,,,,*,#
P,,L,,,,M
P,PP#,,t#
#.zP#.l.#
D.l.....#
#a.._..r#
###D#PP##`,
  },
  toolCrib: {
    drawing: `
#SS#SS###
#*,,,,ze#
#,l,SS,,#
#BBB#t,,S
#k....l.S
D..l....#
#a..:.bk#
###D##U##`,
  },
  sampleRoom: {
    suits: ['lab', 'greenhouse', 'core', 'foundry'],
    drawing: `
  ##T##
 ##,*,##
##~,L,~##
T~~,,,~~T
#m..,..m#
#z..l..t#
D...,..a#
####D####`,
  },
  valveRoom: {
    suits: ['vent', 'foundry', 'store', 'core'],
    drawing: `
##PP#PP##
#r..*..r#
M..,L,..M
#z.,P,.t#
#..,P,..D
##.l,..a#
 #n.,._##
 ###D###`,
  },
} satisfies Record<string, Room>;

/** Behind a cracked wall. */
export const HIDEAWAYS = {
  stash: {
    drawing: `
##SS##
#a,*k#
#,l,a#
##D###`,
  },
  den: {
    drawing: `
###M##
#*,d,#
Sa,L,S
#y,,a#
###D##`,
  },
  crawlway: {
    drawing: `
##PPP###
#a,L,,*P
P,,PP,aP
P,k#####
#D##`,
  },
} satisfies Record<string, Room>;

/** Its controls have a wall behind them, so that no neighbour can reach them. */
export const LIFTS = {
  lift: {
    drawing: `
#####
#PXP#
P,*,P
P,l,P
##D##`,
  },
} satisfies Record<string, Room>;
