import { pluralIn } from '../../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('es');

const game: Texts['game'] = {
  credit:
    'Basado en el accesorio de escritorio para Macintosh de Graham Cox (1991), inspirado a su vez en Space Invaders, de Taito.',
  saved: {
    name: (mode, withBunkers) => (withBunkers ? mode : `${mode}, sin búnkeres`),
    progress: (place, score, lives) =>
      `${place}, ${score} puntos, ${lives} ${plural(lives, { one: 'vida', other: 'vidas' })}`,
  },
  tableName: (table) => (table === 'week' ? 'Semana laboral' : 'Clásico'),
  markName: (mark) => ({ bunkers: 'con búnkeres', practice: 'práctica' })[mark] ?? 'sin búnkeres',
  classic: 'Clásico',
  aboutClassic: '55 invasores, más veloces en cada nivel',
  notWithDay: 'omitirse si se indica «day»',
  accuracy: 'Puntería',
  percent: (share) => `${share}\u00a0%`,
  bestChain: 'Mejor combo',
  motherships: 'Naves nodriza',
  noFire: 'Mover sin disparar',
  wave: 'Oleada',
  score: 'Puntos',
  level: 'Nivel',
  time: 'Reloj',
  bonusClock: 'Bonus',
  lives: 'Vidas',
  left: 'Izquierda',
  right: 'Derecha',
  fire: 'Fuego',
  levelNumber: (level) => `Nivel ${level}`,
  cleared: '¡Superado!',
  bonus: (seconds, each) => `Por tiempo: ${seconds} × ${each} = ${seconds * each}`,
  noBonus: 'Nada por tiempo',
  scheme: 'Control táctil',
  schemes: { drag: 'Dedo', stick: 'Stick', buttons: 'Botones' },
  schemeHints: {
    drag: 'Arrastra donde sea para moverte. Disparas mientras tocas.',
    stick: 'Un pulgar mueve el stick y el otro dispara.',
    buttons: 'Un pulgar pulsa una flecha y el otro dispara.',
  },
  palette: 'Imagen',
  palettes: { colour: 'Color', greys: 'Gris', mono: 'Blanco y negro' },
  bunkers: 'Búnkeres',
  bunkersNote: 'Una partida empezada se queda como está.',
};

const days = ['Lunes', 'Martes', 'Miércoles', 'Jueves', 'Viernes'];

const week: Texts['week'] = {
  title: 'Semana laboral',
  about: 'Veinte oleadas, cinco jefes y mejoras a elegir',
  days,
  when: ({ week, day, hour }) => `${week > 0 ? `Semana ${week + 1}, ` : ''}${days[day]}, oleada ${hour + 1}/4`,
  practising: (what) => `Práctica: ${what}`,
  practiseADay: 'Practica un día',
  aboutStars: (chain) => `Estrellas: termina el día, no pierdas vidas, haz un combo de ${chain}.`,
  keepEveryLife: 'no pierdas vidas',
  makeChain: (chain) => `haz un combo de ${chain}`,
  nextDay: 'Próximo día',
  drawerHint: 'Un fallo corta el combo. Desliza el dedo al cajón para moverte sin disparar.',
  dayDone: (day) => `¡${day} superado!`,
  weekDone: (week) => `Semana ${week} superada`,
  pickUpgrade: 'Elige una mejora',
  yourUpgrades: 'Tus mejoras',
  confirm: 'Confirmar',
  weekend: '¡Fin de semana!',
  whatNow: '¿Y ahora?',
  answers: {
    'carry-on': { name: 'Otra semana', about: 'Más difícil, con tus mejoras' },
    'clock-off': { name: 'A casa', about: 'Termina con estos puntos' },
  },
  waves: [
    ['Pasar lista', 'Los aciertos seguidos multiplican puntos.'],
    ['Avioncitos', 'Se lanzan por la línea de puntos.'],
    ['Turno partido', 'Dale a una nave nodriza y atrapa su regalo.'],
    ['La Impresora', 'Dispara a las piezas marcadas.'],
    ['Borrones', 'Un borrón se divide en dos gotas.'],
    ['Dando vueltas'],
    ['Día gris', 'Evita los paraguas al disparar.'],
    ['El Teléfono'],
    ['Papeleo', 'El caracol de cinta repara su fila.'],
    ['Líneas cruzadas', 'Un casco aguanta un impacto.'],
    ['Sacar punta', 'Sal de la línea: disparan rápido.'],
    ['La Cafetera'],
    ['Fecha límite', 'Un reloj hace estallar a sus vecinos.'],
    ['Fila del comedor'],
    ['Trabajo pesado', 'No te quedes bajo un pisapapeles.'],
    ['La Trituradora', 'Busca el hueco.'],
    ['Relojería'],
    ['Altibajos'],
    ['Reunión general'],
    ['El Ordenador'],
  ],
  upgrades: {
    express: { name: 'Envío exprés', about: 'Disparos más rápidos, y dos en el aire a la vez.' },
    punch: { name: 'Perforador', about: 'Los disparos atraviesan paraguas y a un invasor.' },
    magnet: { name: 'Imán', about: 'Los disparos buscan el blanco. Atraes los regalos.' },
    band: { name: 'Elástico', about: 'Deja de disparar un momento y tu próximo disparo estalla.' },
    rebound: { name: 'Al remitente', about: 'Un disparo fallido rebota en el techo y busca un blanco.' },
    intern: { name: 'Aprendiz', about: 'Dispara contigo. Sus aciertos suman a tu combo.' },
    letterbox: { name: 'Buzón', about: 'Disparas a través de tus búnkeres, y se regeneran.' },
    confetti: { name: 'Confeti', about: 'Cada cuarto acierto de un combo estalla.' },
    fluid: { name: 'Corrector', about: 'Un fallo solo te quita medio combo.' },
    packing: { name: 'Buen embalaje', about: 'Plástico de burbujas cada 16 aciertos de un combo.' },
  },
};

const help: Texts['help'] = {
  week: 'Semana laboral',
  weekText:
    'Cada día tiene tres oleadas y un jefe, y acaba con una vida extra y una mejora. Todo ataque se anuncia antes. Si un invasor aterriza, pierdes una vida.',
  chainText:
    'Cada tres aciertos seguidos sube tu multiplicador, hasta ×10. Un fallo corta el combo. Si juegas arrastrando, desliza el dedo al cajón de la mesa para moverte sin disparar.',
  giftText:
    'Las naves nodriza sueltan un regalo. El café da fuego rápido y perdona los fallos, el plástico de burbujas frena un impacto y la rosquilla es una vida extra.',
  aim: 'Clásico',
  aimText:
    'Derriba a todos los invasores antes de que aterrice alguno. Tienes tres vidas y ganas otra a los 1500 puntos. Cuanto más rápido vuela una nave nodriza, más vale.',
  bonusText:
    'Supera un nivel en menos de 45 segundos y cada segundo que sobre valdrá 50 puntos. Solo vuela un disparo a la vez, así que fallar cuesta tiempo.',
  steering: 'Mover y disparar',
  steeringText: 'Elige entre tres controles táctiles en las opciones. El cañón es igual de rápido con todos.',
  keys: [
    ['Ratón', 'Señala para moverte y mantén el botón para disparar'],
    ['Mando', 'Stick o cruceta para moverte, botón inferior para disparar'],
  ],
  dangers: 'Cuidado',
  smartText:
    'Una nave nodriza puede soltar una bomba guiada, que te persigue y arrasa cualquier búnker que toque. Dispárale, o deja que se acerque y apártate de golpe.',
  armourText: 'Un invasor con casco cae al segundo impacto. Todas las bombas se pueden derribar.',
};

export const texts: Texts = { game, week, help };
