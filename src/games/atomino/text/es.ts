import { pluralIn } from '../../../i18n/grammar.ts';
import { ANY_SIZE } from '../rules/levels.ts';
import type { ModeNames, Texts } from './en.ts';

const plural = pluralIn('es');

const MODES: ModeNames = { a: 'Niveles', b: 'Sin fin', zen: 'Zen' };

const counted = (count: number, one: string, other: string): string => `${count} ${plural(count, { one, other })}`;
const moves = (count: number): string => counted(count, 'jugada', 'jugadas');
const molecules = (count: number): string => counted(count, 'molécula', 'moléculas');
const times = (count: number): string => ['una vez', 'dos veces'][count - 1] ?? `${count} veces`;
const seconds = (value: number): string => `${value.toLocaleString('es', { maximumFractionDigits: 1 })} s`;

const game: Texts['game'] = {
  credit: 'Basado en Atomino, el juego de 1990 de Play Byte / Blue Byte, publicado por Psygnosis.',
  modeName: (mode) => MODES[mode] ?? mode,
  moves,
  saved: (score, count) => `${score} puntos, ${moves(count)}`,
  tableName: (table) => MODES[table] ?? table,
  markName: (mark) => mark,
  allowed: {
    deal: 'constar de cifras del 1 al 4, y J para un comodín',
    password: 'ser el código de un nivel',
    withZen: 'usarse solo con mode=zen',
    withLevels: 'usarse solo con mode=a',
  },

  aboutLevels: (level, levels) => `Contra el reloj · nivel ${level} de ${levels}`,
  aboutEndless: 'A puntos, cada vez más rápido',
  aboutZen: 'Sin reloj, con deshacer y pistas',
  aboutExtra: 'Un tablero lleno, una sola molécula',
  demo: 'Demo',
  aboutDemo: 'Mira cómo juega la máquina',
  demoPlays: 'Juega la máquina',
  stopDemo: 'Parar la demo',
  abort: 'Abandonar',
  reallyAbort: '¿Abandonas?',

  chapters: {
    edges: { name: 'Bordes y esquinas', about: 'Un 4 no se completa en un borde, ni un 3 en una esquina.' },
    rotate: { name: 'Girar', about: '«Girar» decide adónde va un enlace.' },
    pairs: { name: 'Parejas', about: 'Dos vecinos completos sin enlace entre sí pueden subir un tamaño cada uno.' },
    chains: { name: 'Cadenas', about: 'El átomo que levantas es el próximo que juegas: elígelo bien.' },
    full: { name: 'Tablero lleno', about: 'Los 4 al centro, los 1 al borde, y todo siempre unido.' },
  },
  places: ['Carbono', 'Solución', 'Cristal', 'Horno', 'Reactor', 'Polvo estelar'],
  roundSize: (columns) => `${columns} × ${columns + 1}`,
  round: (columns) => `Ronda extra, ${columns} × ${columns + 1}`,
  best: (figure) => `Récord: ${figure}`,
  level: (level) => `Nivel ${level}`,
  password: 'Código',
  usePassword: 'Abrir',
  wrongPassword: 'Ningún nivel tiene este código. Verás cada uno al llegar a su nivel.',
  passwordOf: (level, password) => `En otro teléfono, el código ${password} abre el nivel ${level}.`,
  music: 'Música',
  effects: 'Efectos',
  colours: 'Colores',
  colourSets: { 1: 'Gama 1', 2: 'Gama 2' },

  figures: {
    score: 'Puntos',
    size: 'Mínimo',
    left: 'Faltan',
    screws: 'Tornillos',
    set: 'Átomos',
    extra: 'Extra a',
    moves: 'Jugadas',
    par: 'Par',
  },
  task({ kind, count, size }): string {
    if (kind === 'pattern') return 'Llena la figura con una sola molécula';
    if (kind === 'screws') return `Quita los ${count} átomos atornillados`;
    return size > ANY_SIZE ? `Crea ${molecules(count)} de al menos ${size} átomos` : `Crea ${molecules(count)}`;
  },
  endlessTask: (size) => `Vacía el tablero con una molécula de ${size} y gana una Ronda extra`,
  zenTask: 'Sin prisa',
  clearUp: 'Misión cumplida. ¡Vacía el tablero!',
  extraRound: 'Ronda extra',
  extraTask: 'Únelos todos en una sola molécula',
  closeIn: (par) => `Ciérrala en ${moves(par)}.`,
  journeyTask: 'Cierra una sola molécula con todos los átomos del tablero, sin reloj.',
  roundTask: 'Cambia átomos hasta cerrar una sola molécula con todos.',
  split: 'Se cerró una molécula sin los demás átomos.',
  spent: 'No te quedan átomos.',
  takeBack: 'Deshaz y prueba de otra forma.',
  closedIn: (count) => `Cerrada en ${moves(count)}`,
  nextChapter: (name) => `Próximo capítulo: ${name}`,
  journeyDone: 'Ese era el último tablero. ¡Ahora, contra el reloj!',
  needs: {
    par: (par) => `ciérrala en ${moves(par)}`,
    calmPit: (atoms) => `no llegues a ${atoms} átomos en el pozo`,
    points: (points) => `logra ${points} puntos en este nivel`,
    pattern: 'llena la figura sin cambios ni reinicios',
    screws: 'une todos los atornillados en una molécula',
  },
  largerRound: 'Tablero mayor',
  newRound: 'Otro tablero',
  share: 'Enviar',
  cleared: '¡Superado!',
  won: '¡Lo superaste todo!',
  lost: 'Fin del juego',
  nextLevel: 'Próximo nivel',
  rotate: 'Girar',
  undo: 'Atrás',
  redo: 'Rehacer',
  restart: 'Reiniciar nivel',
  giveUp: 'Rendirse',
  sure: '¿Seguro?',
  tips: {
    aim: 'Toca, desliza y suelta para colocar',
    rotate: 'Para girar, toca con otro dedo o desliza junto al tablero',
    pit: 'En el pozo caben seis átomos. El séptimo acaba la partida.',
    joker: 'Un comodín toma toda mano libre a su lado',
    dead: 'Una mano tachada no tiene sitio. Cambia ese átomo.',
  },

  board: 'Tablero',
  square: (row, column) => `Fila ${row}, columna ${column}`,
  contents: { empty: 'vacía', block: 'bloque', bubble: 'burbuja' },
  atom: (valence, free) => `valencia ${valence}, ${counted(free, 'libre', 'libres')}`,
  sides: { left: 'a la izquierda', up: 'arriba', right: 'a la derecha', down: 'abajo' },
  bonded: (sides) => `enlazado ${sides}`,
  screwed: 'atornillado',
  piece: (piece) => (piece === 'joker' ? 'comodín' : String(piece)),
  pit: (pieces) => `Pozo, desde el átomo actual: ${pieces}`,
  current: (piece) => `Átomo actual: ${piece}.`,
  molecule: (size) => `Molécula de ${size} átomos.`,
  wouldBond: (sides) => `Se enlazaría ${sides}.`,
  next: (pieces) => `Después: ${pieces}.`,
  points: (points) => `${points} puntos.`,
  lifted: (valence) => `Cambiado por un ${valence}.`,
  choice: (choice, choices) => `Opción ${choice} de ${choices}.`,
  wouldComplete: (size) => `Cierra una molécula de ${size} átomos.`,
  rotated: (turns) => `Giro ${turns}.`,
  freeHands: (squares) => `Manos libres: ${squares || 'ninguna'}.`,
  undone: 'Deshecho.',
  redone: 'Rehecho.',
  pitHolds: (count) => `Hay ${count} en el pozo.`,
  refused: 'El átomo no puede ir ahí.',
  growing: (size, worth) => `Molécula abierta de ${counted(size, 'átomo', 'átomos')}${worth ? `, vale ${worth}` : ''}.`,
  meetsTask: 'Cumple la misión.',
  deadHand: 'Tiene una mano que aquí nunca podrá cerrarse.',
  wouldBeDead: 'Aquí nunca podría completarse.',
};

const coach: Texts['coach'] = {
  hint: 'Pista',
  lookAtRow: (row) => `Mira la fila ${row}.`,
  lookBack: (count) => `Mira qué cambió con ${count > 1 ? `tus últimas ${moves(count)}` : 'tu última jugada'}.`,
  goBack: 'Volver',
  noWayOn: (count) => `No se encontró salida desde aquí, pero la había hace ${moves(count)}.`,
  lit: (squares) => `Se ilumina: ${squares || 'nada'}.`,
  place: (piece) => `Pon el ${piece} en la casilla marcada.`,
  exchange: (piece, lifted) => `Cambia el ${lifted} marcado por tu ${piece}.`,
  rotateFirst: (presses) => `Antes pulsa «Girar» ${times(presses)}.`,
  techniques: {
    room: {
      name: 'Dale sitio',
      why: (piece) => `Un ${piece} necesita ${piece} vecinos: evita las casillas iluminadas.`,
    },
    rescue: {
      name: 'Fuera del borde',
      why: (_, lifted) => `Al ${lifted} iluminado le faltan vecinos para completarse: hay que moverlo.`,
    },
    park: {
      name: 'En espera',
      why: (piece) => `El ${piece} puede esperar en la casilla iluminada hasta que lo levantes.`,
    },
    rotate: {
      name: 'Girar',
      why: (piece) => `El ${piece} no puede tomar a todos sus vecinos, y debe tomar lo iluminado.`,
    },
    pair: {
      name: 'Pareja',
      why: () => 'Los iluminados están completos y sin enlazar: ambos pueden subir un tamaño.',
    },
    chain: {
      name: 'Cadena',
      why: () => 'En las casillas iluminadas, cada átomo levantado sustituye al de un tamaño menos.',
    },
    hold: {
      name: 'Elige cuál te quedas',
      why: (_, lifted) => `Ambos cambios iluminados cierran la misma mano, pero luego necesitas el ${lifted}.`,
    },
    inward: { name: 'Los 4 al centro', why: () => 'La casilla iluminada tiene los cuatro vecinos que necesita un 4.' },
    outward: {
      name: 'Los 1 al borde',
      why: (_, lifted) => `A un 1 le basta un vecino, y en la casilla iluminada libera un ${lifted}.`,
    },
    join: {
      name: 'Todo unido',
      why: (piece) => `Con el ${piece} junto a los átomos iluminados se unen partes separadas.`,
    },
    sizeUp: {
      name: 'Un tamaño más',
      why: (piece, lifted) => `Un ${piece} en lugar de un ${lifted} completo tiene una mano para el átomo iluminado.`,
    },
    sizeDown: {
      name: 'Reduce',
      why: (piece, lifted) => `Al ${lifted} iluminado le sobran manos, y un ${piece} tiene menos.`,
    },
    fetch: { name: 'Toma un átomo', why: (_, lifted) => `Necesitas el ${lifted} iluminado para tu próxima jugada.` },
    grow: { name: 'Da la mano', why: (piece) => `El ${piece} puede enlazarse a lo iluminado, y la molécula crece.` },
    ahead: {
      name: 'Adelántate',
      why: (piece) => `El ${piece} puede esperar en la casilla iluminada a los próximos átomos.`,
    },
    close: {
      name: 'Ciérrala',
      why: (piece) => `Con el ${piece} en su sitio, la molécula iluminada queda sin manos libres.`,
    },
  },
  guides: {
    1: [
      'Un 4 tiene cuatro manos, así que necesita cuatro vecinos. Ponlo en la casilla marcada.',
      'Cada chispa es una mano libre. Dale este 1 a una de ellas.',
      'Cierra la última mano libre y la molécula estará completa.',
    ],
    3: [
      'Un 3 nunca se completa en una esquina. Pon tu 1 encima para cambiarlos.',
      'Ahora tienes el 3. Ponlo donde tenga tres vecinos.',
    ],
    6: [
      'El primer 4 tiene sitio en el centro.',
      'El segundo 4 no tiene sitio, pero debes jugarlo. Déjalo en espera en el borde.',
      'Cambia el 4 en espera por tu 1. No pasa nada si al final te sobra un átomo.',
    ],
    9: ['Este 1 podría tomar a uno u otro vecino. Debe tomar al 4.', 'El 2 une las dos últimas manos libres.'],
    17: [
      'Los átomos iluminados están completos, pero sin enlace entre sí. Cambia el 3 por tu 4.',
      'Sube también el 2 un tamaño y la pareja se enlazará.',
      'Ya usaste tu 4, y el 2 encaja en el hueco.',
    ],
    25: [
      'Empieza una cadena: tu 4 sustituye a un 3.',
      'El 3 levantado sustituye a un 2 y cierra una mano.',
      'El 2 levantado sustituye a un 1 y cierra la última.',
    ],
    28: [
      'Ambos cambios iluminados cierran una mano del 3. Uno te deja un 3; el otro, un 1. Toma el 1.',
      'Un 1 es justo lo que necesita la última mano.',
    ],
    33: ['En un tablero lleno, toda jugada es un cambio. Tu 4 va en el centro.', 'El 1 levantado va en el borde.'],
  },
  slips: {
    cramped: (count) => `En ${moves(count)} pusiste un átomo donde nunca podría completarse.`,
    misfit: (count) => `En ${moves(count)}, tu átomo tenía más o menos manos que vecinos su casilla.`,
    unrotated: (count) => `En ${moves(count)}, «Girar» habría unido dos partes que quedaron separadas.`,
    unpaired: (count) => `En ${moves(count)} sumaste manos libres, pudiendo gastar tu 3 o tu 4 en una pareja.`,
    unexchanged: (count) => `En ${moves(count)} sumaste un átomo cuando un cambio habría cerrado una mano.`,
    exchanges: (count) => `Hiciste ${counted(count, 'cambio', 'cambios')}, y un cambio no saca átomos del pozo.`,
    small: (count) => `Perdiste ${count} átomos en moléculas demasiado pequeñas para contar.`,
  },
  pace: (move, drop) => `Tardaste ${seconds(move)} por jugada, pero caía un átomo cada ${seconds(drop)}.`,
  practise: (chapter) => `Practica: ${chapter}`,
};

const help: Texts['help'] = {
  topics: {
    bonds: {
      title: 'Átomos y enlaces',
      lines: [
        'Un átomo tiene de una a cuatro manos. Al colocarlo, se enlaza con los vecinos de arriba, abajo, izquierda y derecha que tengan una mano libre. Las manos libres giran a su alrededor como chispas.',
        'Un grupo sin manos libres es una molécula completa: desaparece y da tantos puntos como su tamaño al cuadrado. Una etiqueta como 5/8 → 25 indica su tamaño, el que pide la misión y su valor. Un ✓ indica que cumple la misión.',
        'Siempre juegas el átomo más antiguo del pozo. Caben seis, y el séptimo acaba la partida.',
      ],
    },
    rotate: {
      title: 'Apuntar y girar',
      lines: [
        'Toca una casilla para ver qué enlaces formaría el átomo. Desliza para moverlo y suelta para colocarlo, o suelta fuera del tablero para cancelar.',
        'Si hay más vecinos disponibles que manos, «Girar» cambia cuáles se toman. También puedes deslizar junto al tablero o tocar con otro dedo.',
      ],
    },
    exchange: {
      title: 'Cambio y comodín',
      lines: [
        'Si pones un átomo sobre otro, se cambian, y luego juegas el que levantaste. Una cruz marca cada enlace que se rompería.',
        'Un comodín se enlaza con todos los vecinos que tengan una mano libre. Si no hay ninguno, desaparece.',
      ],
    },
    levels: {
      title: 'Niveles',
      lines: [
        'Un nivel termina cuando la misión está cumplida y el tablero, vacío. Una vez cumplida, las moléculas ya no dan puntos.',
        'No se puede poner nada sobre un bloque ni una burbuja. Las burbujas rodean una figura que hay que llenar con una sola molécula: dale a cada átomo una casilla con tantos vecinos como manos tenga.',
        'Los átomos atornillados no se pueden cambiar. Únelos todos en una molécula y cada uno dará 100 puntos.',
      ],
    },
    endless: {
      title: 'Sin fin y Zen',
      lines: [
        'En «Sin fin» no hay misión: cada átomo colocado da 10 puntos, y caen cada vez más rápido. «Zen» puntúa igual, pero sin reloj, con los tres próximos átomos a la vista, pistas y la opción de deshacer.',
      ],
    },
    extra: {
      title: 'Ronda extra',
      lines: [
        'Una molécula grande que deje el tablero vacío da una Ronda extra: «Extra a» indica de qué tamaño. Tienes dos segundos para aceptarla.',
        'El tablero se llena de átomos y el pozo se detiene. Cámbialos hasta completar una molécula: vale el doble y termina la ronda, y los demás átomos se quedan. Siempre es posible formar una sola con todos.',
      ],
    },
    journey: {
      title: 'El viaje y la Ronda extra por separado',
      lines: [
        'Cierra una sola molécula con todos los átomos del tablero. Deshacer es gratis. La segunda estrella es por no usar pistas, y la tercera, por no pasarte del par.',
        'Las imágenes de abajo son tableros del viaje, jugada a jugada. El átomo pequeño es el que toca jugar.',
      ],
    },
    edges: {
      title: 'Bordes y esquinas',
      lines: [
        'Un 4 no se completa en un borde, ni un 3 en una esquina: una cruz marca la mano que no tiene sitio. Pero un átomo puede esperar en un borde hasta que vuelvas a levantarlo.',
      ],
    },
    rotating: {
      title: 'Girar',
      lines: [
        '«Girar» decide adónde va un enlace. Aquí el 1 cerraría una molécula de dos a la izquierda. Tras girar una vez, toma al 4.',
      ],
    },
    pairs: {
      title: 'Parejas',
      lines: [
        'Dos vecinos completos, pero sin enlace entre sí, se pueden cambiar cada uno por el tamaño siguiente. Entonces se enlazan. Así se gastan los 4.',
      ],
    },
    chains: {
      title: 'Cadenas',
      lines: ['El átomo que levantas puede sustituir al de un tamaño menos: un 4 a un 3, ese 3 a un 2 y ese 2 a un 1.'],
    },
    holding: {
      title: 'Elige cuál te quedas',
      lines: [
        'Para cerrar una mano, baja un tamaño su átomo o sube un tamaño un vecino completo. Elige según el átomo que quieras quedarte.',
      ],
    },
    full: {
      title: 'Tablero lleno',
      lines: [
        'Lleva los 4 al centro y los 1 al borde. Mantén todo unido y no cierres por error una molécula pequeña: unos anillos blancos te avisan al apuntar.',
      ],
    },
  },
  figuresTitle: 'Línea de estado',
  figures: [
    ['Mínimo', 'La molécula más pequeña que cuenta'],
    ['Faltan', 'Las moléculas que aún pide la misión'],
    ['Átomos', 'Los átomos que hay en el tablero'],
    ['Extra a', 'El tamaño que da una Ronda extra'],
    ['Par', 'Las jugadas que dan la tercera estrella'],
  ],
  controlsTitle: 'Controles',
  controls: [
    ['Tocar, deslizar, soltar', 'Apuntar y colocar'],
    ['Otro dedo, o deslizar junto al tablero', 'Girar'],
    ['Flechas, Intro', 'Apuntar, colocar'],
  ],
  keys: {
    rotate: 'Girar',
    acceptExtra: 'Aceptar Ronda extra',
    undo: 'Atrás',
    redo: 'Rehacer',
    hint: 'Pista',
  },
};

export const texts: Texts = { game, coach, help };
