import { pluralIn } from '../../../i18n/grammar.ts';
import type { Place } from '../rules/board.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('es');
const counted = (many: number, one: string, other: string): string => `${many} ${plural(many, { one, other })}`;
const undoCount = (undos: number): string =>
  undos === 0 ? 'sin deshacer' : `deshaciendo ${counted(undos, 'vez', 'veces')}`;
const where = ({ row, column }: Place): string => `Fila ${row}, columna ${column}`;
const within = (place: Place): string => where(place).toLowerCase();
const openOnes = (open: number): string => counted(open, 'vecina libre', 'vecinas libres');
const company = (empty: number): string =>
  empty === 0 ? 'Sin vecinas vacías' : `Con ${counted(empty, 'vecina vacía', 'vecinas vacías')}`;

const game: Texts['game'] = {
  credit: 'Versión no oficial de WBrain, el juego de Amiga de Sean Russell (1993), basado en Brain, de Andre Wichmann.',
  saved: {
    name: (rows, cols, level) => `${rows} × ${cols}, nivel ${level}`,
    progress: (filled, squares) => `${filled} de ${squares} casillas`,
  },
  tableName: (table) =>
    table
      .replace(/^(\d+)x(\d+)-(\d)-/, '$1 × $2, nivel $3: ')
      .replace(': clues-', ', sin azar: ')
      .replace(/time$/, 'mejor tiempo')
      .replace(/undos$/, 'menos pasos atrás'),
  markName: (mark) => (mark === 'hinted' ? 'con pistas' : 'con avisos'),

  playGrid: 'Tablero',
  goal: 'Meta',
  time: 'Reloj',
  undos: 'Atrás',
  level: (level) => `Nivel ${level}`,
  changeBoard: (rows, cols, level) => `${rows} × ${cols}, nivel ${level}: cambiar filas, columnas o nivel`,
  square: (place, value) => `${where(place)}: ${value || 'vacía'}, meta ${place.goal}`,
  withClue: (square, need) => `${square}, necesita ${need}`,
  withTurn: (square, move) => `${square}, aplazada a la jugada ${move}`,
  keys: {
    undo: 'Atrás',
    redo: 'Rehacer',
    aside: 'Aplazar',
    hint: 'Pista',
    bookmark: 'Marcador',
    accept: 'Botón junto al mensaje',
    retry: 'Vaciar',
    new: 'Otra',
    info: 'Info',
    share: 'Enviar',
    scores: 'Récords',
    games: 'Tus partidas',
  },
  zoom: 'Zoom',
  takeBack: (moves) => `${moves} atrás`,
  playOut: 'Jugarlas',
  aboutFreePlay: 'Elige tamaño y nivel',
  shareGoal: 'Compartir meta',

  news: {
    progress: (latest, left) =>
      `${latest ? `Última jugada: ${within(latest)}.` : 'El tablero está vacío.'} ${counted(left, 'casilla', 'casillas')} por jugar.`,
    solved: (time, undos, marks) =>
      `Resuelto${time ? ` en ${time}` : ''}${undos === null ? '' : ` ${undoCount(undos)}`}${marks && ` (${marks})`}.`,
    practice: 'Era una práctica: vale tu primer intento.',
    par: (time) => `El par es ${time}.`,
    bestTime: '¡Tu mejor tiempo!',
    fewestUndos: '¡Nunca deshiciste tan poco!',
    differ: (squares) => `Tablero lleno, pero ${counted(squares, 'casilla difiere', 'casillas difieren')} de la meta.`,
    endsWrong: (place, end) => `${where(place)} acabará en ${end}, pero su meta es ${place.goal}.`,
    leftShort: (place) => `A ${within(place)} le faltan vecinas vacías para llegar a ${place.goal}.`,
    undecided: 'La búsqueda no pudo aclarar si esta meta es alcanzable.',
    neighbours: (empty) => `${company(empty)}.`,
    raised: (squares) => `${counted(squares, 'vecina subió', 'vecinas subieron')}.`,
    filled: (place) => `${where(place)} ya está llena.`,
    framed: (place) => `Enmarcada: ${within(place)}.`,
    flagged: 'No puede alcanzar su meta.',
    undone: 'Deshecho.',
    crossed: (place) => `Tachada: ${within(place)}.`,
    lit: 'Iluminada.',
    guided: 'Sigue la guía',
    count: (need, open) => `Necesita ${need} y ${open === 0 ? 'no tiene vecinas libres' : `tiene ${openOnes(open)}`}.`,
    setAside: (place) => `${where(place)} queda aplazada.`,
    rubbedOut: (place) => `${where(place)} vuelve a estar libre.`,
    pencil: 'Ahora un toque aplaza una casilla o borra su marca. Para jugar, vuelve a tocar «Aplazar».',
    playOut: 'Solo quedan las casillas que aplazaste.',
    wouldEnd: (place, empty, end) => `${company(empty)} acaba en ${end}. Su meta es ${place.goal}.`,
  },

  tips: {
    combined: 'El número de cada círculo es la meta de su casilla. Toca una y suelta para jugarla.',
    play: 'Iguala la meta. Toca una casilla para ver sus vecinas y suelta para jugarla.',
    needs: 'Los puntos o una clave dicen cuántas vecinas libres necesita una casilla al jugarla.',
    swipe: 'Fuera del tablero, desliza a izquierda o derecha para deshacer o rehacer.',
    warn: 'Este nivel es difícil. «Avisos», en las opciones, cuenta por ti.',
    pinch: 'Amplía y mueve el tablero con dos dedos.',
  },

  hints: {
    named: (name, words) => `${name}. ${words}`,
    look: ({ row }) => `Mira la fila ${row}.`,
    play: (place) => `Juega ${within(place)}.`,
    aside: (place) => `Aplaza ${within(place)}.`,
    noTechnique: 'Aquí no sirve ninguna técnica.',
    searched: 'Una búsqueda encontró una solución que empieza por la casilla enmarcada.',
    playSearched: (place, empty) => `Juega ${within(place)}. ${company(empty)} acaba en ${place.goal}.`,
    checkMark: (place) => `Revisa tu marca en ${within(place)}.`,
    wrongMark: 'Esta casilla se aplazó antes de tiempo: una vecina aún libre debe ir después.',
    doubtfulMark: 'No se encontró solución con esta casilla aplazada.',
    rubOut: (place) => `Toca ${within(place)} para borrar la marca.`,
    lost: (move) => `Perdiste en la jugada ${move}.`,
    offClues: (move) => `La jugada ${move} fue contra las claves.`,
    playedAt: (place) => `Fue en ${within(place)}.`,
    lostLater: (move) => `Luego perdiste en la jugada ${move}.`,
    unguided: 'Desde ahí tendrías que adivinar.',
    clash: 'Tras ella, no todas las tachadas podían alcanzar su meta.',
    noShortProof: 'Ningún orden de las demás casillas da la meta.',
    hopeless: 'Así no se puede terminar.',
    noWayFound: 'No se encontró salida desde aquí.',
    back: (moves) => `Deshaz ${counted(moves, 'jugada', 'jugadas')}.`,
  },

  reasons: {
    nowOrNever: (need) =>
      need === 0
        ? 'La enmarcada necesita cero vecinas libres, y no le queda ninguna.'
        : `La enmarcada necesita ${openOnes(need)}, y le ${plural(need, { one: 'queda', other: 'quedan' })} justo ${need}.`,
    saveForLast: 'La enmarcada necesita cero vecinas libres y no llega a cuatro, así que va después de ellas.',
    saveClueForLast: 'La clave enmarcada es 0, así que todas sus vecinas libres van antes.',
    onlyStart: 'Una de las casillas iluminadas debe ir primero, y solo encaja la enmarcada.',
    onlyEnd: 'Una de las iluminadas debe ir al final, y solo la enmarcada necesita cero vecinas libres.',
    whatIf: (isPlayed, steps) =>
      `${isPlayed ? 'Jugar' : 'Aplazar'} la enmarcada forzaría ${steps === 1 ? 'el paso 1' : `los pasos 1 a ${steps}`} y dejaría sin salida a la tachada.`,
  },

  ideas: {
    nowOrNever: {
      name: 'Ahora o nunca',
      about: 'Juega una casilla cuando tenga tantas vecinas libres como puntos. Un círculo es cero.',
      guide: [
        'Llena el tablero igual que la meta. Toca la casilla enmarcada. Una casilla libre siempre empieza en 1.',
        'Ahora toca la de abajo. Cada jugada suma uno a las casillas llenas de al lado.',
        'Para llegar a 3, esta necesita dos vecinas libres: mira sus dos puntos. Tiene justo dos: tócala ya.',
      ],
    },
    onlyStart: {
      name: 'Único inicio',
      about: 'Una casilla también encaja con cuatro vecinas libres de más. Si solo encaja una, juégala.',
      guide: [
        'Tras el 4 viene el 1. Cuatro vecinas libres devuelven el centro a 1, su meta. No encaja ninguna otra: juégala.',
      ],
    },
    saveForLast: {
      name: 'Para el final',
      about: 'Un círculo con menos de cuatro vecinas libres debe esperarlas a todas. Aplázalo.',
      guide: [
        'No hay primera jugada segura: planea la última. Esta esquina debe esperar a sus vecinas. Toca «Aplazar» y la esquina.',
        'La esquina irá al final, así que cada vecina pierde un punto. Esta ya es un círculo: aplázala también.',
        'Un círculo también vale cuatro, así que esta bajó a tres puntos. Tiene tres vecinas libres. Desactiva «Aplazar» y juégala.',
      ],
    },
    clues: {
      name: 'Claves',
      about: 'Un número oscuro es una clave. Juégala con justo esas vecinas libres. Aplaza los 0.',
      guide: [
        'Ahora las diagonales también son vecinas. Un número oscuro dice justo cuántas libres hacen falta. Esta tiene cinco: juégala.',
      ],
    },
    onlyEnd: {
      name: 'Único final',
      about: 'En cada grupo de casillas libres, un círculo va al final. Si solo hay uno, aplázalo.',
      guide: ['La última casilla no tiene vecinas libres, así que debe ser un círculo. Solo hay uno: aplázalo.'],
    },
    whatIf: {
      name: 'Suposición',
      about: 'Un círculo con cuatro vecinas libres va antes o después de todas. Piensa ambos casos.',
      guide: [
        '¿Y si jugaras ya este círculo? Seguirían los pasos 1 y 2, y la casilla tachada quedaría sin salida. Así que aplázalo.',
      ],
    },
  },

  journey: {
    goal: 'Tres estrellas: sin pistas ni deshacer.',
    aboutStars: 'Una estrella por terminar, dos sin pistas y tres si además no deshaces.',
    withoutUndos: 'termina sin deshacer',
    levels: [
      'Aquí las diagonales también son vecinas. Mantén una casilla para verlas.',
      'Aquí las vecinas llegan a dos casillas en línea recta. Mantén una para verlas.',
      'Aquí las vecinas llegan a dos casillas a la redonda. Mantén una para contarlas.',
    ],
    solved: '¡Resuelto!',
  },

  options: {
    rows: 'Filas',
    cols: 'Columnas',
    level: 'Nivel',
    reaches: [
      'Arriba, abajo y a los lados',
      'Con diagonales',
      'Dos casillas en línea recta',
      'Dos casillas a la redonda',
    ],
    sizeNote: (squares) =>
      `Cambiar el tamaño o el nivel crea otra meta. Un tablero tiene al menos ${squares} casillas. Lo normal es 8 × 8; empieza con 5 × 5.`,
    grids: 'Vista',
    gridChoices: { auto: 'Auto', apart: 'Separada', combined: 'Unida' },
    gridsNote: '«Unida» muestra la meta dentro de cada casilla. «Auto» lo hace cuando falta espacio.',
    clues: 'Sin azar',
    cluesNote:
      'Cada meta nueva muestra las claves justas para resolverla razonando. Al cambiarlo empieza una partida nueva.',
    warn: 'Avisos',
    warnNote:
      'Te avisa en cuanto haces una jugada perdedora y cuenta las vecinas por ti. La partida queda señalada. No se aplica al viaje.',
    timer: 'Reloj',
    scores: 'Anotar récords',
  },

  badLink: {
    tooSmall: (squares, least) => `En este enlace, «rows» por «cols» debe dar al menos ${least}, pero da ${squares}.`,
    notDigits: 'En este enlace, «goal» solo puede tener cifras del 1 al 4.',
    wrongLength: (rows, cols, length) =>
      `En este enlace, «goal» debe tener ${rows * cols} cifras para ${rows} filas y ${cols} columnas, pero tiene ${length}.`,
    unreachable: (reason) => `La meta («goal») de este enlace es inalcanzable. ${reason}`,
    tooHigh: (place) => `A ${within(place)} le faltan vecinas para subir hasta ${place.goal}.`,
    cluesWithoutGoal: 'En este enlace, «clues» debe ser on u off, salvo que también haya «goal».',
    notClues: (squares) =>
      `En este enlace, «clues» debe ser on, off o ${squares} caracteres, cada uno x, de 0 a 9 o de la a a la o.`,
    impossibleClue: (place) =>
      `En este enlace, «clues» da a ${within(place)} un número imposible por su meta o sus vecinas.`,
    cluesLeadNowhere: 'En este enlace, las claves («clues») no llevan a la meta.',
    flaws: {
      'no-one': 'La última casilla jugada se queda en 1, y esta meta no tiene ningún 1.',
      sum: 'Cada pareja de vecinas hace subir una casilla una vez, y la suma de los números no cuadra con eso.',
      'no-order': 'Una búsqueda completa demostró que ningún orden de jugadas la produce.',
    },
  },
};

const help: Texts['help'] = {
  move: 'Una jugada',
  moveText:
    'Llena el tablero para que quede igual que la meta. Elige una casilla vacía: pasa a valer 1, y cada vecina llena sube uno. Tras el 4 viene el 1. Gana cualquier orden que dé la meta.',
  rule: 'La regla para resolverlo',
  ruleText:
    'Cada vecina vacía hará subir una casilla una vez. Así que juega un 3 cuando tenga dos vecinas vacías, un 2 cuando tenga una y un 1 cuando no tenga ninguna. Cuatro más no cambian nada, y ahí está la gracia.',
  ideas: {
    nowOrNever:
      'Los puntos de una casilla indican cuántas vecinas libres necesita en el momento de jugarla. Un círculo es cero. El 3 enmarcado necesita dos y tiene justo dos. Si alguna fuera antes, se quedaría corto, así que juégalo ya.',
    onlyStart:
      'Una casilla encaja si tiene tantas vecinas libres como necesita, o 4, 8 o 12 más. Las casillas libres conectadas forman un grupo, y una de ellas debe ir primero. Aquí solo encaja la del centro: necesita cero y tiene cuatro.',
    saveForLast:
      'La casilla enmarcada necesita cero y tiene menos de cuatro, así que va después de sus vecinas libres. Aplázala: su número indica en qué jugada le tocará. Entonces deja de estar libre, y cada vecina necesita una menos. Un círculo se convierte en tres puntos. Al final, un toque juega todas las aplazadas.',
    clues:
      'Con muchas vecinas, un 2 puede necesitar una, cinco o nueve. Una clave da el número exacto. La casilla enmarcada necesita cinco y tiene cinco, así que juégala. Una clave de 0 siempre se puede aplazar. «Sin azar», en las opciones, muestra las claves justas.',
    onlyEnd:
      'Una casilla de cada grupo debe ir al final, y esa necesita cero vecinas libres. Aquí solo la enmarcada necesita cero. Aplázala, aunque tenga más de cuatro.',
    whatIf:
      'Una casilla que necesita cero y tiene cuatro va primero o al final. Supón una de las dos cosas y sigue hasta tres pasos lo que eso fuerza. Aquí los pasos numerados dejan sin salida a la casilla tachada, así que la opción correcta es la otra.',
  },
  levels: 'Niveles 0 a 3',
  levelsText: 'El nivel decide qué casillas son vecinas. Toca el tamaño, arriba, para cambiar de tamaño o de nivel.',
  stuck: 'Si te atascas',
  stuckText:
    'Toca «Pista» tres veces: dónde mirar, la razón y la jugada. Si hay una jugada o marca errónea, se señala primero. Cuando no hay salida, el juego dice en qué jugada perdiste; con «Avisos», al instante. Las pistas y los avisos quedan señalados en los récords.',
  bookmarkText:
    'Pon el marcador, prueba una idea y vuelve con un toque. Cuenta como deshacer una vez, igual que «Vaciar», que limpia el tablero.',
  controls: 'Controles',
  controlList: [
    ['Tocar y soltar', 'Ver las vecinas y jugar. Desliza fuera del tablero para cancelar.'],
    ['Deslizar fuera del tablero', 'A la izquierda, deshacer; a la derecha, rehacer'],
    ['«Aplazar» y una casilla', 'Poner una marca a lápiz o borrarla'],
    ['Pellizcar', 'Ampliar un tablero grande'],
    ['Flechas, Intro', 'Elegir y jugar'],
  ],
};

export const texts: Texts = { game, help };
