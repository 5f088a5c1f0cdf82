// Where routes part and meet. Each has a landmark to know it by.
import type { Room } from './room.ts';

export const HALLS = {
  loadingBay: {
    suits: ['store', 'foundry', 'vent'],
    drawing: `
##UU#UU#UU#UU##
#kn,,.,,.,,.nk#
#..,l.j,.,l...#
D..,,.,,.,,b..D
#..CC.....CC..#
#.zCC..l..CCz.#
#.............#
Sa..i..t..i..aS
S.l....,....l.S
##kk...,...j.##
 #SS#N#D##SS##`,
  },
  atrium: {
    suits: ['lab', 'greenhouse', 'core', 'foundry'],
    drawing: `
   ##U#D#U##
  ##m..,..m##
 ##a...l...t##
##...,,,,,...##
U..i.,,T,,.i..U
D,,l,,TTT,,l,,D
U..i.,,T,,.i..U
##...,,,,,z..##
 ##t...l...a##
  ##m..,..m##
   ##U#D#U##`,
  },
  fanHall: {
    suits: ['vent', 'core', 'lab', 'store'],
    drawing: `
##PP##D##PP##
#r....,....r#
P..l..,..l..P
P..,,,,,,,t.P
#..,MFFFM,..#
#..,FrarF,..##
D,,,F.L.F,,,,D
#..,F...F,..##
#.z,MF.FM,..#
U..,,,,,,,..U
U.l._.,..l.aU
#ka...,...bk#
##UU##D##UU##`,
  },
  highBay: {
    suits: ['store', 'core', 'foundry', 'lab'],
    drawing: `
###SS##D##SS####
#a.....,......k#
#.SSSS.,.SSCS..#
#.SCSS.l.SSSS.zS
D...l..,....l..S
#.SS.j.,..SSS..#
#.SSz..,t.CSS..D
S......l.......#
S.l.SSS,.b..l.a#
#k..SCS,.##SS###
#......,j#
###U###D##`,
  },
  basin: {
    suits: ['lab', 'greenhouse', 'foundry', 'core'],
    drawing: `
 ##PP##D##PP##
##r....,....r##
#..l...,...l..#
U..~~~~,~~~~..U
U..~~~,,,~~~..U
#..~~m,t,T~~.a#
D,,,,,,L,,,,,,D
#a.~~T,,,m~~..#
U..~~~~,~~~~z.U
#..l...,...l..#
##n....,....n##
 ##PP##D##PP##`,
  },
  turbineHall: {
    suits: ['vent', 'foundry', 'core'],
    drawing: `
##P#P##D##P#P####
#r.r...,...r.r.a#
#...l..,..l.....M
#.PTTP.,.PTTP.t.M
D.PPPP.,.PPPP...#
#..z...L...z..l.D
#,,,,,,,,,,,,,,,#
U.l.i..,..i.b..n#
Ua.....,....##U##
###M#..l.._.#
    #k.,...k#
    ###D#UU##`,
  },
  concourse: {
    drawing: `
    ##U#D#U##
    #y..,..y#
    #...l...#
##SS#.i.,.i.#MM##
#a..m...L...m.t.#
#..l.,,MNM,,.l..#
D,,,,,,SSS,,,,,,D
#....,,MNM,,z...#
#kb.m...,...m..a#
##UU#.i.,.i.#UU##
    #...L..z#
    #y..,..y#
    ##S#D#S##`,
  },
  sortingFloor: {
    suits: ['store', 'lab', 'foundry'],
    drawing: `
##SS##D###UU##
#k....,.....a#
#.l...,...l..#
S.edeB,Bede..##MM#
S.....,........t.#
D,,,,,l,,,,,l,,,,D
#.....,..C...j...#
#.edeB,..CCz....k#
#..l..,....l.#SS##
#az..j,.b...k#
##CC##D##CC###`,
  },
  palmCourt: {
    suits: ['greenhouse'],
    drawing: `
  #UUU#D#UUU#
 ##m,,,.,,,m##
##,,,n,l,n,,,##
U,,CC,,.,,CCz,U
U,zC,,...,,C,aU
#,,,,..m..,,,,#
D..L..mTm..L..D
#,,,,..m..,,,,#
Ua,C,,...,tC,,U
U,,CB,,.,,BC,,U
##,,,e,l,e,,,##
 ##m,,,.,,,m##
  #SSS#D#SSS#`,
  },
  controlDeck: {
    suits: ['vent', 'lab', 'core', 'store'],
    drawing: `
   ##MM#MM##
   #a,d,d,a#
####,,,L,,t####
#m.#WW#,#WW#.m#
#......,......#
D..l...,...l..D
#...i..,..i...#
P..zP..,..Pz..P
P...P..l..P...P
#.l....,..b.l.#
##r....,....r##
 ###UU#D#UU###`,
  },
  depot: {
    suits: ['store', 'foundry', 'greenhouse'],
    drawing: `
 ##UU#D#UU##
 #k...,...j#SS##
 #.l..,..l....a#
##.CC.,.CCC.t..S
#a.Cz.,..zC....D
D,,,,,l,,,,,l,.#
#..j..,.kC..b..U
U.l.CC,..C....n#
U...CC,.l..#UU##
#kb...,...k#
##SS##D##S##`,
  },
  cloister: {
    suits: ['lab', 'greenhouse', 'core', 'vent'],
    drawing: `
##U##U#D#U##U##
#y...,,,,,...a#
#.l.........l.#
U..#WW#,#WW#..U
#..Wm,,,,,mW..#
D,,,,,tTL,,,,,D
#..Wm,,,,,mW..#
U.z#WW#,#WW#z.U
#.l.........l.#
#a...,,,,,..by#
##S##S#D#S##S##`,
  },
  assemblyLine: {
    suits: ['store', 'foundry', 'vent', 'core'],
    drawing: `
##M##SS#D#SS##M##
#a......,......k#
#.l..f..,..f..l.#
PPBeBeP.,.PeBeB.#
#..z....l....t..D
D,,,,,,,,,,,,,,,#
#.BeBeP.,.PeBeBPP
#.l.:...,..z.l..#
##kj..b.,...a.r##
 ###UU##D##UU###`,
  },
  lectureHall: {
    suits: ['lab', 'store', 'core'],
    drawing: `
  ##UU#M#UU##
 ##,,,,t,,,,##
##m,,l,d,l,,m##
D......,......D
#.d.d..,..d.d.#
#..l.z.L.z.l..#
S.d.d..,..d.d.S
S......,......S
#a.i..l,...i.a#
####SS#D#SS####`,
  },
  orchard: {
    suits: ['greenhouse'],
    drawing: `
 #CCCC#D#CCCC#
#Ca,,,,.,,,m,C#
C,,m,,l.,m,,,,U
C,,,,m,.,,,zm,U
#,mz,,...,L,,,#
D.....,e,.....D
#,,L,,...,BBB,#
U,m,,m,.,tBk,,C
U,,,,,,.l,Ba,,C
#Um,n,,.,,#CCC#
 #UUUU#D###`,
  },
  castingFloor: {
    suits: ['foundry'],
    drawing: `
 ##TT##TT##TT##
##m~~..~~..~~m##
#..,,..,,..,,.a#
D....f....f....D
#.l..C....C..l.#
P..e.Cz..tC.e..P
P..............P
#~~~~,,~~,,~~~~#
#....,,..,,....#
Sa.l..f..b..l.kS
##SS#D####D#SS##`,
  },
} satisfies Record<string, Room>;

/** For set pieces: room to circle, and cover. */
export const ARENAS = {
  rotunda: {
    drawing: `
    ##UU#D#UU##
  ###a...,...a###
 ##m..l..,..l..m##
 #.......,.......#
##.i..TT.,.TT..i.##
P.....T,,,,,T.....P
#.l.m.,,,!,,,.m.l.#
D,,,,,,,,*,,,,,,,,D
#...m.,,,,,,,.m...#
P.b...T,,L,,T...b.P
##.i..TT.,.TT..i.##
 #.......,.......#
 ##m..l..,..l..m##
  ###a...,...a###
    ##UU#D#UU##`,
  },
  freightYard: {
    drawing: `
##UU#UU##D##UU#UU##
#ka.,,...,...,,.ak#
#..l,,...!...,,l..#
S...CC...,.....b..S
S...CCz..,..CCC...S
#........,...zC...#
D,,,l,,,,*,,,,l,,,D
#...Cz...,........#
S...CCC..,..zCC...S
S..b.....L...CC...S
#..l.....,.....l..#
#ka..i...,...i..ak#
###PP##M#D#M##PP###`,
  },
  engineHouse: {
    drawing: `
   ##PP##D##PP##
   #a....,....a#
####..l..,..l..####
#r....i..,..i....r#
M..l.....!.....l..M
#...PTP.,,,.PTP...#
D,,,,z,,,*,,,z,,,,D
#...PTP.,,,.PTP...#
M..l.....L.....l..M
#r.b..i..,..i..b.r#
####..l..,..l..####
   #a....,....a#
   ##PP##D##PP##`,
  },
} satisfies Record<string, Room>;
