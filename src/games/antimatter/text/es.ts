import { pluralIn } from '../../../i18n/grammar.ts';
import type { Grade } from '../rules/techniques.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('es');

const grades = { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' };
const deduceAt = (grade: string): string => `Deducir: ${grade}`;
const atomCount = (atoms: number): string => `${atoms} ${plural(atoms, { one: 'átomo', other: 'átomos' })}`;
const litSquares = (count: number): string =>
  plural(count, { one: 'la casilla iluminada', other: 'las casillas iluminadas' });

const journey: Texts['game']['journey'] = {
  about: 'Una estrella por terminar, dos sin pistas y tres si además retiras pocos átomos.',
  takeBacks: (most) => (most === 0 ? 'no retires ningún átomo' : `no retires más de ${atomCount(most)}`),
  goal: (rule, taken) => `Tres estrellas: no uses pistas y ${rule}${taken > 0 ? ` (llevas ${taken})` : ''}.`,
  ideas: {
    lastAtom: 'Hay un átomo oculto. Busca la casilla que explica todas las señales.',
    route: 'Busca un rayo que solo tenga un camino hasta su señal.',
    entrance: 'Tacha las casillas frente a las señales. Así quedan menos caminos.',
    trace: 'Sigue cada rayo mientras su camino sea seguro.',
    whatIf: 'Imagina un átomo en una casilla. Si así falla un rayo, está vacía.',
    chain: 'Imagina un átomo. Si exige otro, mira si ambos cuadran con cada rayo.',
  },
  scripts: {
    1: [
      'En esta cámara hay un átomo oculto. Toca la entrada iluminada para lanzar un rayo.',
      'El rayo no encontró nada y salió enfrente. Sus dos extremos llevan un 1. Lanza otro.',
      'Una señal negra: este rayo dio de lleno en el átomo. Lanza uno más.',
      'Otra negra. El átomo está en línea con las dos señales negras. Toca esa casilla.',
    ],
    2: [
      'Hay un átomo a la vista y otro oculto. Lanza un rayo junto al que ves.',
      'Un rayo nunca pasa rozando un átomo: se desvía una casilla antes. Lanza otro.',
      'El rayo 2 también giró. El átomo está en diagonal, por fuera del giro: toca esa casilla.',
    ],
    3: [
      'Este átomo está en el borde. Lanza un rayo justo a su lado.',
      'Una señal blanca: el átomo reflejó el rayo antes de que entrara. Lanza otro.',
      'Otra blanca: puede haber un átomo a un lado u otro de esta entrada. Lanza uno más.',
      'Una casilla del borde explica las dos señales blancas de abajo. Tócala.',
    ],
    4: [
      'Lanza un rayo entre los dos átomos.',
      'El rayo no puede girar a ningún lado y regresa. Eso también da señal blanca. Lanza otro.',
      'Pasó recto: no hay átomos en su camino ni a los lados. Lanza uno más.',
      'El rayo de la derecha regresó, así que encontró dos átomos. Ves uno. Toca el otro.',
    ],
  },
  openings: {
    9: 'Ahora hay dos átomos ocultos. Con tan pocos, un rayo suele tener un solo camino hasta su señal.',
    17: 'Las señales también dicen dónde no hay átomos. Sin esas casillas, otros rayos tienen menos caminos.',
    25: 'Entre casillas vacías, un rayo va recto. Síguelo y podrás descartar más.',
    29: 'Sigue un rayo como si las casillas sin marcar estuvieran vacías. Si falla, ¿qué podría evitarlo?',
    33: 'Si nada es seguro, imagina un átomo. Pon el marcador para probarlo y volver.',
    41: 'Un átomo imaginado puede exigir otro. Si con los dos falla un rayo, el primero estaba mal.',
  },
  tips: {
    5: 'Estos rayos ya están lanzados. Toca una señal para ver adónde iría el suyo solo con los átomos visibles.',
    6: 'Prueba cada rayo. El átomo oculto está junto al camino de uno que falla.',
    7: 'Un rayo sigue el mismo camino desde sus dos extremos. Pruébalo desde ambos.',
    11: 'Cambia a «Vacía» para anotar las casillas que un camino descarta.',
    13: 'Un rayo que pasa recto descarta su propia línea y, casi siempre, las de ambos lados.',
  },
  markAtoms: (count) => `Marca ${litSquares(count)}.`,
  markEmpty: (count) => `Tacha ${litSquares(count)}.`,
  fits: 'Tus átomos explican todos los rayos. Ahora pulsa «¿Acerté?».',
  misfits: 'Con este átomo, un rayo no llega a su señal. Tócalo para retirarlo.',
};

const game: Texts['game'] = {
  credit:
    'Basado en el juego de Amiga de Adam Levin-Delson (1988–1995), inspirado a su vez en el juego de mesa Black Box, de Eric Solomon.',
  saved: {
    size: (size) => `${size} × ${size}`,
    name: (size, atoms) => `${size} × ${size}, ${atoms} átomos`,
    placed: (atoms) => `${atoms} ${plural(atoms, { one: 'átomo puesto', other: 'átomos puestos' })}`,
    progress: (rays, guesses) => `${rays} ${plural(rays, { one: 'rayo', other: 'rayos' })}, ${atomCount(guesses)}`,
  },
  tableName(table): string {
    const [size, atoms, grade] = table.split('-');
    const name = `${size} × ${size}, ${atoms} átomos`;
    return grade ? `${deduceAt(grades[grade as Grade])} · ${name}` : name;
  },
  markName: (mark) => ({ hinted: 'con pistas', unsolved: 'sin resolver' })[mark] ?? 'puzle compartido',

  chamber: 'Cámara',
  atoms: 'Átomos',
  fair: 'Juego limpio',
  fairNote: 'Se comprueba que cada tablero tiene una sola solución.',
  optionsNote: 'Valen para partidas nuevas, y un cambio empieza una.',

  deduce: 'Deducir',
  deduceAt,
  deduceNote: 'Los rayos ya están lanzados y solo cuadra una solución.',
  grade: 'Nivel',
  grades,
  about: {
    main: 'Lanza tus rayos: cuantos menos, mejor',
    easy: 'Los rayos vienen dados, y sobran algunos',
    medium: 'Vienen dados los rayos justos',
    hard: 'Tendrás que probar átomos',
    setting: 'Oculta átomos para alguien',
  },
  journey,

  score: 'Puntos',
  par: 'Par',
  rays: 'Rayos',
  guesses: 'Puestos',
  tools: { guess: 'Átomo', empty: 'Vacía' },
  toolsName: 'Qué marca un toque',
  undo: 'Atrás',
  redo: 'Rehacer',
  hint: 'Pista',
  zoom: 'Zoom',
  more: 'Más',
  setAll: 'Llenar todo',
  clearAll: 'Borrar todo',
  reveal: '¿Acerté?',
  early: {
    title: '¿Ver solución?',
    why: (guesses, atoms) =>
      `Has marcado ${guesses} de ${atoms} átomos. La partida terminará, y cada átomo sin hallar penaliza.`,
    stay: 'Seguir jugando',
    reveal: 'Ver solución',
  },
  newGame: 'Otra partida',
  share: 'Compartir',
  setPuzzle: 'Crear un puzle',
  smaller: 'Menor',
  larger: 'Mayor',
  leave: 'Volver al juego',

  sides: { top: 'Arriba', right: 'Derecha', bottom: 'Abajo', left: 'Izquierda' },
  square: (row, column) => `Fila ${row}, columna ${column}`,
  outcomes: { absorbed: 'absorbido', reflected: 'reflejado', exited: 'sale' },
  exitsAt: (entrance) => `sale por ${entrance}`,
  contents: {
    guess: 'átomo supuesto',
    empty: 'vacía',
    none: 'sin marcar',
    atom: 'átomo',
    found: 'átomo hallado',
    missed: 'átomo sin hallar',
    wrong: 'átomo erróneo',
  },
  manySquares: (count) => `${count} casillas`,
  undone: 'Deshecho',
  redone: 'Rehecho',

  tooMany: (atoms) => `Solo hay ${atoms} átomos. Deja ${atoms} como máximo para ver si acertaste.`,
  placeAtoms: (least, most) =>
    `Pon de ${least} a ${most} átomos y toca el borde para probar un rayo. El enlace no revela dónde están.`,
  firstRun: {
    fire: 'Toca el borde para apuntar y suelta para lanzar. Aléjate para cancelar.',
    guess: 'Toca una casilla donde creas que hay un átomo.',
    paint: 'Arrastra sobre las casillas para anotar que están vacías.',
    try: 'Toca una señal para probar su rayo con tus átomos. Es gratis.',
    press: 'Mantén pulsada una casilla para poner la otra marca.',
    pinch: 'Amplía y mueve el tablero con dos dedos.',
  },

  trial: {
    name: 'Probar rayo',
    exits: (entrance) => `Con tus átomos, sale por ${entrance}.`,
    absorbed: 'Con tus átomos, se absorbe.',
    reflected: 'Con tus átomos, se refleja.',
    agrees: 'Cuadra con su señal.',
    differs: 'No cuadra con su señal.',
    tick: 'Revisado',
    untick: 'Pendiente',
    ticked: 'revisado',
    unticked: 'pendiente',
  },
  bookmark: {
    bookmarked: 'Marcador puesto.',
    returned: 'De vuelta en el marcador.',
    kept: 'Se mantienen las marcas y se quita el marcador.',
  },

  techniques: {
    count: 'Recuento',
    lastAtom: 'Último átomo',
    entrance: 'Entrada',
    trace: 'Rastro',
    remedy: 'Único remedio',
    route: 'Único camino',
    whatIf: 'Suposición',
    chain: 'Cadena corta',
  },
  reasons: {
    count: 'Quedan tantas casillas como átomos, así que hay uno en cada una.',
    lastAtom: 'Queda un átomo, y solo una casilla explica todas las señales iluminadas.',
    entrance: 'Ante una señal blanca, la casilla está vacía. Ante una con número, también las dos de al lado.',
    trace: 'Hasta aquí el camino es seguro. Un átomo en casilla iluminada contradiría la señal.',
    remedy: 'Este rayo no llegaría a su señal. Solo lo arregla un átomo en la casilla iluminada.',
    route: 'Todo otro camino a esta señal está cortado o exige más átomos de los que quedan.',
    whatIf: 'Con un átomo en A, este rayo no podría llegar a su señal.',
    chain: 'Un átomo en A exigiría otro en B, y el rayo discontinuo no llegaría a su señal.',
  },
  where: {
    markers: (count) => `Mira ${plural(count, { one: 'la señal iluminada', other: 'las señales iluminadas' })}.`,
    squares: 'Cuenta las casillas que quedan.',
    mistake: 'Una de tus marcas está mal. Compáralas con lo iluminado.',
    search: 'Aquí no sirve ninguna técnica, pero una búsqueda encontró algo.',
    fire: 'Aún no sirve ninguna técnica. Mira la entrada iluminada.',
  },
  why: {
    allFound: 'Ya están todos los átomos, así que las demás casillas están vacías.',
    wrongGuess: 'Con el átomo iluminado, este rayo no puede llegar a su señal.',
    wrongNote: 'Si la casilla iluminada está vacía, este rayo no puede llegar a su señal.',
    together: 'Ningún rayo lo muestra por sí solo, pero juntos descartan la marca iluminada.',
    contradiction: 'Con tus átomos, este rayo no puede llegar a su señal.',
    search: 'Todas las soluciones que cuadran con tus rayos coinciden en lo iluminado.',
    twins: 'Varias soluciones cuadran con todos los rayos, y cualquiera vale.',
    fire: 'Conviene lanzar un rayo desde aquí: debería ser el que más revele.',
    done: 'Tus átomos cuadran, y ningún rayo podría desmentirlo.',
  },
  moves: {
    atom: (square) => `${square} tiene un átomo.`,
    atoms: (count) => `${count} casillas tienen un átomo.`,
    empty: (square) => `${square} está vacía.`,
    empties: (count) => `${count} casillas están vacías.`,
    choice: (square) => `${square} tiene un átomo en una de ellas.`,
    cleared: (square) => `${square} queda sin marcar.`,
    contradiction: 'Retira un átomo del camino discontinuo o de su lado.',
    fire: (entrance) => `Lanza desde ${entrance}.`,
  },
  lit: (names, others) => (others > 0 ? `Se ilumina: ${names}; y ${others} más.` : `Se ilumina: ${names}.`),
  doIt: 'Hazlo',

  allFound: '¡Los hallaste todos!',
  someFound: (found, atoms) => `Hallaste ${found} de ${atoms} átomos`,
  tallies: { found: 'bien', missed: 'sin hallar', wrong: 'mal' },
  sum: (markers, penalty) =>
    penalty > 0 ? `${markers + penalty} puntos: ${markers} por señales, ${penalty} por fallos` : `Puntos: ${markers}`,
  againstPar: (par, over) =>
    over === 0 ? `en el par (${par})` : `${Math.abs(over)} ${over > 0 ? 'sobre' : 'bajo'} par (${par})`,
  place: (place) => (place === 1 ? 'nuevo récord' : `puesto ${place}`),
  twin: 'Tu solución difiere de la oculta (los átomos con órbitas), pero da lo mismo en todas las entradas, así que vale.',
  study: 'Toca una entrada para ver el camino de su rayo.',

  badLink: {
    form: 'En este enlace, «layout» debe enumerar los átomos como x.y, unidos por guiones; por ejemplo, 1.3-4.5-6.0.',
    outside: (place, size) =>
      `En este enlace, «layout» tiene un átomo en ${place}, fuera de la cámara: x e y van de 0 a ${size - 1}.`,
    repeated: (place) => `En este enlace, «layout» repite el átomo de ${place}. En una casilla solo cabe uno.`,
    count: (least, most) => `En este enlace, «layout» debe tener de ${least} a ${most} átomos.`,
    otherCount: (said, placed) =>
      `En este enlace, «atoms» es ${said}, pero el tablero tiene ${placed}. Pon ${placed} u omítelo.`,
    deduceWithBoard: 'En este enlace, «mode» es deduce, que admite «seed», pero no «layout» ni «puzzle».',
    twoBoards: 'Este enlace tiene «layout» y «puzzle». Solo puede tener uno de los dos.',
    damaged: 'En este enlace, «puzzle» está cortado o mal escrito, o es de otro «size». Pide el enlace completo.',
  },
};

const help: Texts['help'] = {
  rays: 'Lanza rayos',
  raysText:
    'En la cámara hay átomos ocultos. Lanza rayos desde el borde y, por lo que les pase, deduce dónde están los átomos. Un rayo va recto hasta que tiene un átomo delante. Si lo tiene delante en diagonal, se aparta de él en ángulo recto.',
  markers: [
    ['Señal negra', 'Absorbido: el rayo dio de lleno en un átomo.'],
    ['Señal blanca', 'Reflejado: regresó de entre dos átomos, o hay un átomo junto a su primera casilla.'],
    ['Dos con un número', 'Entró por una y salió por la otra. Toca cualquiera para ver su pareja.'],
  ],
  marks: 'Marca lo que sabes',
  marksText:
    'Con «Átomo» y «Vacía» eliges qué marca un toque en una casilla: un átomo, o la nota de que no lo hay. Las marcas son gratis y se pueden deshacer; los rayos, no. «Llenar todo» cubre la cámara de átomos, por si prefieres ir descartando casillas.',
  trialText:
    'Toca una señal para ver qué camino seguiría su rayo con tus átomos. Si no cuadra con la señal, sale discontinuo. Es gratis y no tiene en cuenta los átomos ocultos. Cuando hayas explicado un rayo, pulsa «Revisado».',
  bookmarkText:
    'Antes de probar una idea, pon el marcador. «Volver» recupera las marcas que tenías entonces, tantas veces como quieras.',
  score: 'Menos es mejor',
  scoreText:
    'Cada señal suma 1 punto, así que un rayo que sale suma 2. Cada átomo sin hallar suma 5. El par es un buen resultado para ese tamaño y número de átomos. «¿Acerté?» termina la partida y no admite más átomos de los que hay. Los átomos hallados salen a cuadros; los no hallados, con un «!», y los erróneos, con una cruz.',
  hints: 'Pistas y técnicas',
  hintText:
    'Una pista llega en tres toques: dónde mirar, la razón y la jugada. Solo conoce las señales y usa la más fácil de estas técnicas. No suma puntos, pero queda anotada en tu resultado.',
  worked: {
    count: 'Quedan dos átomos y todas las casillas están descartadas menos dos. Los átomos están en esas dos.',
    lastAtom:
      'Si queda un átomo, busca la casilla que explica todas las señales. Aquí se absorbieron los dos rayos, así que está donde se cruzan.',
    entrance:
      'Un rayo con número logró entrar, así que las tres casillas de cada extremo están vacías. Una señal blanca solo descarta la casilla de delante; una negra, ninguna.',
    trace:
      'Sigue un rayo mientras conozcas las casillas de sus lados. Este no fue absorbido, así que la casilla que tiene delante también está vacía.',
    remedy:
      'Sigue un rayo como si todas las casillas sin marcar estuvieran vacías. Este no llegaría a su señal, y solo pasa junto a una casilla sin marcar. Ahí tiene que haber un átomo.',
    route:
      'Quedan dos átomos, y solo pueden llevar este rayo a su señal de una forma: con un único giro. Hay un átomo tras la esquina, y las casillas del camino y de sus lados están vacías.',
    whatIf: 'Supón un átomo en A. Sacaría el rayo por donde no debe, y nada podría impedirlo. Por tanto, A está vacía.',
    chain:
      'Quedan dos átomos. Con uno en A, el rayo 1 exigiría el otro en B. Entonces nada podría absorber el rayo discontinuo. Por tanto, A está vacía.',
  },
  tips: 'Consejos',
  tipList: [
    'Empieza por poco: 6 × 6 con 3 átomos, o el viaje, en «Modos».',
    'Para aprender, lanza todos los rayos y estudia la solución. Al terminar, cada entrada muestra su camino.',
    'Un rayo gira una casilla antes: el átomo está en diagonal, tras la esquina.',
    'Hay soluciones que ningún rayo distingue. «Juego limpio» las evita; si no, vale cualquiera de ellas.',
    'Con «Crear un puzle», en el menú, ocultas átomos para otra persona.',
  ],
  controls: 'Controles',
  controlList: [
    ['Tocar, deslizar, soltar', 'Apuntar y luego lanzar o marcar. Suelta en otro sitio para cancelar.'],
    ['Arrastrar', 'Tachar casillas, con «Vacía» activada'],
    [
      'Mantener o clic derecho',
      'Poner la otra marca o dar una señal por revisada, si las casillas son lo bastante grandes',
    ],
    ['Dos dedos o rueda', 'Zoom'],
    ['Flechas, luego Intro o Espacio', 'Moverse y luego lanzar o marcar'],
  ],
  keys: {
    other: 'Poner la otra marca',
    tool: 'Alternar «Átomo» y «Vacía»',
    undo: 'Atrás',
    redo: 'Rehacer',
    hint: 'Pista',
    zoom: 'Zoom',
    bookmark: 'Poner el marcador o volver a él',
  },
};

export const texts: Texts = { game, help };
