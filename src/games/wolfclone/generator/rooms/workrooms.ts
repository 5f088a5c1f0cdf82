// What the routes lead through, and where most fights are.
import type { Room } from './room.ts';

export const WORKROOMS = {
  pumpRoom: {
    suits: ['vent', 'foundry', 'core', 'greenhouse', 'lab'],
    drawing: `
#PP#M#PP###
#r.r.r.r.a#
#._.l.....D
D,,,,,,,l,#
#..PPP.b..P
#azP##.t._P
##M# #r..r#
     ##D###`,
  },
  office: {
    suits: ['store', 'lab', 'core', 'vent'],
    drawing: `
##S#U#D##SS#
#y,,,,,,,,a#
#,d,d,l,d,,M
D,,l,,,,,t,#
#,d,d,#WW#,#
#,,,,,#z,,,D
Sa,,,,G,L,d#
##SS#D##M#S#`,
  },
  workshop: {
    drawing: `
##SS#M#SS##
#e.e...e.a#
#..l.:..l.D
#...CCB...#
D..zC.t.f.U
#.:.....b.U
##k..l...k#
 #a.e...j##
 ##S##D###`,
  },
  coldStore: {
    suits: ['store', 'lab', 'vent'],
    drawing: `
##P#D##P####
#k..,....za#
S.f.L.SS.f.S
S.SS,.SS...S
#.SS,....L.#
#.z.,,,,,,,D
Sa.f._SS.t.#
##SS#D##SS##`,
  },
  boilerRoom: {
    suits: ['foundry', 'vent', 'core'],
    drawing: `
  ##PTTP##
###r,,,,r###
#a..,l,,..t#
D....,,....D
#.PP....PP.#
M.PPz.b.PP.M
#..l..._.la#
##n..,..k###
 ####D#P##`,
  },
  cages: {
    suits: ['store', 'lab', 'core', 'vent'],
    drawing: `
#SS###SS###U#
#ka,#,,k#,t,#
#,z,#,z,#,L,#
#BB,#,BB#B,B#
#...........#
D..l..,..l..D
#j....,.b..a#
##CC##D##SS##`,
  },
  seedbeds: {
    suits: ['greenhouse'],
    drawing: `
#UU#UU#D#UU##
Ua.....,...kU
U.eee.L,.nn.U
#...z..,....#
D,,,L,,,,L,,D
#.SSS..,.SS.#
U..._.t,.z.aU
#UU#UU#D#UU##`,
  },
  hedgeGarden: {
    suits: ['greenhouse'],
    drawing: `
#CCCC#D#CCCC#
Ca,,,,.,,,,zC
C,CCB,l,CC,,C
C,Cz,,.,,C,mC
#,C,,e.e,B,,#
D....L.t....D
#,B,,e,e,C,,#
C,CC,,,,CC,CC
Cm,,,l,,,,aC
#CCC#D#CCCC#`,
  },
  tankRoom: {
    suits: ['lab', 'greenhouse', 'core'],
    drawing: `
 ##T#T#T##
##,,,,,,,##
#a..m.m..t#
D....l....D
#.TT...TT.#
M.Tz._..T.M
#...l,.b..#
##e..,..a##
 ###S#D###`,
  },
  spill: {
    suits: ['lab', 'foundry', 'core', 'vent'],
    drawing: `
###PP#PP####
#b~~~~~~r.a#
#~~~~~..l..D
#n.~~..C...#
D..l...Cz..S
#....n...~~S
Sa.t...l~~~#
##SS##D##PP#`,
  },
  serverRoom: {
    suits: ['core', 'lab'],
    drawing: `
##U#U#D#U#U#
#m,,,,,,,,a#
#,S,S,L,S,,#
#,S,S,,,S,tM
D,,l,,,z,l,#
#,S,S,m,S,,D
#,SzS,,,S,,#
#a,,,L,,,,m#
##P#P#D#P#P#`,
  },
  packingRoom: {
    suits: ['store', 'greenhouse', 'foundry'],
    drawing: `
#####D##SS#
#kk..,...a#
S..l.,.ee.#
S.CC.,..l.#UU##
#.CCz,....,,,k#
D,,,,,,j..,l,,D
#a.dd..b..,t,,#
##SS##D##CC####`,
  },
  testRange: {
    suits: ['lab', 'core', 'vent', 'store'],
    drawing: `
###CC#CC#CC###
#a,,B...n..:k#
D,l,B..L..t..U
#,d,#.:..n...U
M,,,,....L.z.#
#,d,#WW#WW#..#
#,,,,,l,,,,,,D
##a,,e,e,,y###
 ##S##D##S##`,
  },
  guardPost: {
    suits: ['store', 'vent', 'lab', 'foundry', 'core'],
    drawing: `
 ##U#D#U##
 #n..,..n#
##...l...###M#
#k.i.,.i.B,,d#
D....,...Bt!,#
#.b..,...#,,a#
##CC.l.z.,,###
 #a..,..##S#
 ##S#D###`,
  },
  pottingShed: {
    suits: ['greenhouse'],
    drawing: `
##SS#SS#UU##
#a.e.e...zn#
D...f.SS...U
#.l...SS.L.U
#BB.j....t.D
U,,,,B..f.k#
U,m,zB.l.###
#a,,,,..j#
##UU##D###`,
  },
  ductwork: {
    suits: ['vent'],
    drawing: `
#PPPP#D#PPPP#
P,,L,,,,,,,aP
P,PPP,PFP,P,P
P,,zP,P,,,PzP
#PP,,,,,L,P,#
D,,l,PFP,,,,D
#,PP,,t,,PP,#
Pa,,,P,l,,,rP
#PPPP#D#PPPP#`,
  },
  smithy: {
    suits: ['foundry'],
    drawing: `
###P#TT#P###
#m..~~~~..m#
#.e.,,,,.e.#
D..f....f..D
#.l..CC..l.#
S..z.CCt...S
Sa.:....b.aS
###SS#D#SS##`,
  },
  archive: {
    suits: ['store', 'lab', 'core'],
    drawing: `
#SSS#D#SSS#
S,,,,,,,,aS
S,SSS,SS,,S
#,l,z,,S,l#
#SS,S,,S,,D
Sa,,S,l,,,#
S,SSS,,SS,S
D,,l,,t,z,S
#d,,,,,,j##
##SS#D#SS#`,
  },
  filterRoom: {
    suits: ['vent', 'greenhouse', 'store'],
    drawing: `
##UU#D##UU##
#a...,....r#
#.l..,..l..#
#PFFP,PFFP.#
#z...,..t..D
D..L.,.....#
#.PFFP,PFFP#
#..._.,l..z#
#rb...,...a#
###PP#D#PP##`,
  },
  cellar: {
    suits: ['store', 'foundry', 'vent', 'greenhouse'],
    drawing: `
 ##CC#D##
##k,,,,,#CC##
#a,,l,,,,,zC#
D,,,,i,,i,,,#
#C,,,,,_,,l,D
#Cz,,i,,i,,,#
##,b,,,l,t,C#
 #Ca,:,,,CC##
 ##CC#D####`,
  },
} satisfies Record<string, Room>;

export const PASSAGES = {
  gallery: {
    drawing: `
##U##U##U##U##
#m..........m#
D,,l,,,L,,l,,D
#a..i..z.i..t#
###D##SS##D###`,
  },
  pipeRun: {
    suits: ['vent', 'foundry', 'core', 'lab', 'store'],
    drawing: `
#PPPPPPPP#
D,,L,,,,tP
#PP,PPP,,P
 PazP P,LP
 PPPP P,,PPP#
      P,_,l,D
      #r,a,r#
      ###D###`,
  },
  serviceBend: {
    drawing: `
##D###
#.,.k#
P.l.aS
P.,..#SS#M##
#z,.....t.k#
#.,,,L,,,l,D
##b...:...a#
 ##UU#D#UU##`,
  },
  airlock: {
    suits: ['lab', 'core', 'vent', 'greenhouse'],
    drawing: `
##S###P#P###U##
#a..W,,,,,W..t#
D.l.G,,!,,G.l.D
#..n#,z,_,#..a#
##D###P#P###D##`,
  },
  catwalk: {
    suits: ['foundry', 'lab', 'core'],
    drawing: `
 ##PP#TT#PP##
##~~~~~~~~~~##
#a.~~~,,,,,..#
D.l,,,,L~~,l.D
#..,,,,~~~~.t#
##~~~,,z~~~a##
 ##PP#D#PP###`,
  },
  pergola: {
    suits: ['greenhouse'],
    drawing: `
#UUU#UUU#UUU#
Un,z,eee,,anU
#BB,BBBBB,BB#
D..L..f..l..D
#.f.......t.#
Ca,m,,.,,m,,C
#CCCC#D#CCCC#`,
  },
  lockers: {
    drawing: `
#SSS#D##
#a,,,,,#
S,l,SS,#SSS#
S,,,SSz,,,y#
#SS,,,,,l,,D
  #,L,SS,,t#
  #y,,SSa,##
  ##D###SS#`,
  },
} satisfies Record<string, Room>;
