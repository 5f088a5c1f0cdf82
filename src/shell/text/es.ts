import { pluralIn } from '../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('es');

const frame: Texts['frame'] = {
  play: 'Jugar',
  pause: 'Pausa',
  paused: 'Pausa',
  menu: 'Menú',
  backToGame: 'Volver al juego',
  newGame: 'Otra partida',
  lastIsKept: 'Otra partida. La anterior está en «Tus partidas».',
  lastTryIsKept: 'De nuevo. El intento anterior está en «Tus partidas».',
  show: 'Ver',
  resumed: (title) => `Seguimos: ${title}`,
  found: (title) => `Apareció tu partida guardada: ${title}`,
  resume: 'Seguir',
  daily: (date) => `Reto diario, ${date}`,
  journey: (board) => `Viaje, tablero ${board}`,
  origins: {
    own: 'Tu partida',
    link: 'De un enlace',
    challenge: 'Desafío de un amigo',
    level: 'Nivel compartido',
    lesson: 'Lección',
    setting: 'Tu puzle',
    test: 'Prueba',
    demo: 'Demo',
  },
  games: {
    none: 'No tienes nada a medias. Cada partida se guarda aquí desde tu primera jugada.',
    onScreen: 'en pantalla',
    cannotRead: 'ilegible',
    delete: (title) => `Borrar ${title}`,
    deleted: (title) => `Borrada: ${title}`,
    undo: 'Deshacer',
    limit: (games) =>
      `Se guardan hasta ${games} partidas. Si hay más, se borra la que lleve más tiempo sin jugarse, pero nunca tu última partida propia de cada modo.`,
    notRead: 'El almacenamiento no responde, así que pueden faltar partidas. No se han perdido.',
    notChanged: 'No se pudo: almacenamiento lleno o bloqueado.',
  },
  unreadable: 'Ahora no se puede leer tu partida: el almacenamiento no responde.',
  tryAgain: 'Reintentar',
  toEditor: 'Volver al editor',
  sheets: {
    options: 'Opciones',
    help: 'Ayuda',
    scores: 'Récords',
    settings: 'Ajustes',
    games: 'Tus partidas',
    modes: 'Modos',
  },
  gameOver: 'Fin del juego',
  won: '¡Ganaste!',
  place: (place) => (place === 1 ? '¡Nuevo récord!' : `¡Puesto ${place}!`),
  yourName: 'Tu nombre',
  playAgain: 'Otra vez',
  searching: 'Pensando…',
  cancel: 'Cancelar',
  nothingLost: 'Lo que tenías guardado sigue igual.',
  openGame: (title) => `Abrir ${title}`,
  elsewhere: 'Este juego está abierto ahora en otra pestaña o ventana.',
  continueHere: 'Seguir aquí',
  noSuchPage: (page) => `Este juego no tiene ninguna página llamada «${page.slice(0, 40)}».`,
  tooOld:
    'Este navegador no puede dibujar los juegos: le falta OffscreenCanvas. Se necesita iOS 16.4, Chrome 111, Firefox 114 o posterior.',
};

const challenge: Texts['challenge'] = {
  allowedDays: (today) => `ser una fecha que ya haya llegado, escrita como ${today}`,
  daily: (date) => `Reto diario · ${date}`,
  toBeat: (result) => `Supera: ${result}`,
  verdicts: {
    won: (result) => `¡Superaste ${result}!`,
    level: (result) => `Empate a ${result}`,
    lost: (result) => `No superaste ${result}`,
  },
  earlierVerdicts: {
    won: (mine, theirs) => `Ganaste: ${mine} a ${theirs}`,
    level: (mine) => `Empataste a ${mine}`,
    lost: (mine, theirs) => `Perdiste: ${mine} a ${theirs}`,
  },
  betterBut: (result, mark) => `Mejor que ${result}, pero ${mark}`,
  practice: 'Práctica',
  yours: (result) => `Tú: ${result}`,
  points: (count, shown) => `${shown} ${plural(count, { one: 'punto', other: 'puntos' })}`,
  dailyOf: (title, date) => `${title}, reto diario del ${date}`,
  lowerIsBetter: 'menos es mejor',
  next: 'Siguiente',
  yourDay: 'Ver tu día',
  dare: '¿Puedes superarlo?',
  marks: { daily: 'reto diario', speed: (percent) => `al ${percent}\u00a0% de velocidad` },
};

const keys: Texts['keys'] = {
  title: 'Teclas',
  frame: { pause: 'Pausa', help: 'Ayuda' },
  whereToChange: 'Las teclas se cambian en las opciones del juego. Esc siempre pausa.',
  howToChange: 'Elige una acción y pulsa su nueva tecla.',
  press: 'Pulsa una tecla',
  none: 'Nada',
  reserved: 'Esa tecla está reservada. Pulsa otra, o Esc.',
  changed: (action) => `«${action}» tiene una tecla nueva.`,
  exchanged: (action, other) => `«${action}» tiene una tecla nueva, que era de «${other}».`,
  reset: 'Restablecer teclas',
  wereReset: 'Las teclas vuelven a ser las de siempre.',
};

const scores: Texts['scores'] = {
  columns: { place: 'Puesto', who: 'Quién, cuándo', result: 'Resultado', share: 'Compartir' },
  share: (result) => `Compartir ${result}`,
  none: 'Aún no hay récords. Termina una partida y aparecerá aquí.',
  notPlayed: 'Aún sin récords',
  unread: 'Ahora no se pueden leer tus récords',
  table: 'Tabla',
  played: 'Partidas',
  best: 'Récord',
  typical: 'Típico',
  overTime: 'Evolución',
  better: { highest: 'Más es mejor', lowest: 'Menos es mejor' },
  chart: (count, first, last) =>
    `Gráfico de los últimos ${count} resultados: el primero, ${first}; el más reciente, ${last}`,
  chartLater: 'Tras la segunda partida aparecerá un gráfico.',
  latest: 'Últimas',
  name: 'Nombre',
  addName: 'Poner un nombre',
  rename: 'Cambiar nombre',
};

const daily: Texts['daily'] = {
  streak: 'Racha',
  longest: 'Máxima',
  finished: 'Hechos',
  unread: 'Ahora no se pueden leer tu racha ni los días que has completado.',
  today: 'Hoy',
  playAll: 'Jugar los cinco',
  playRest: 'Jugar los demás',
  begun: 'A medias: seguir',
  share: (title) => `Compartir el resultado de ${title}`,
  rescue: (date) => `Aún puedes salvar tu racha: juega un reto del ${date}`,
  takes: (minutes) => `${plural(minutes, { one: 'cerca de', other: 'unos' })} ${minutes} min`,
  par: (result) => `par ${result}`,
  summary: (done, of, atPar) => `${done} de ${of} hechos, ${atPar} en el par sin pistas`,
  needsPoints: 'Sin puntos, no cuenta para el día.',
  stamp: 'Los cinco',
  shareDay: 'Compartir día',
  asPicture: 'Como imagen',
  asText: 'Como texto',
  earlierMonth: 'Mes anterior',
  laterMonth: 'Mes siguiente',
  dayName: (date, done, of, inTime) => `${date}: ${done} de ${of} hechos${inTime ? ', cuenta para la racha' : ''}`,
  rules: [
    'Todo el mundo recibe los mismos cinco retos en la misma fecha. Los puzles se complican de lunes a domingo.',
    'Basta con uno para mantener tu racha, mientras siga siendo esa fecha en algún lugar de la Tierra. Los días anteriores quedan abiertos.',
    'Con los cinco ganas un sello. Una estrella señala un resultado que alcanza el par sin pistas.',
    'En un puzle vale tu primer resultado; contra el reloj, el mejor.',
  ],
};

const pages: Texts['pages'] = {
  noSuchPlace: (place) => `No hay ningún juego ni página con el nombre «${place.slice(0, 40)}».`,
  sound: 'Sonido',
  music: 'Música',
  off: 'No',
  vibration: 'Vibración',
  cannotVibrate: 'Este navegador no puede vibrar.',
  leftHanded: 'Para zurdos',
  leftHandedNote: 'Cambia de lado los controles.',
  speed: 'Velocidad',
  speeds: { full: 'Normal', slower: 'Lenta', half: 'Mitad' },
  speedNote: 'Para los juegos contra el reloj. Una partida más lenta queda señalada en los récords.',
  flickerGuard: 'Antiparpadeo',
  flickerGuardNote: 'Suaviza los juegos de imágenes rápidas, para personas sensibles al parpadeo.',
  deadZone: 'Zona muerta (mando)',
  deadZoneNote: 'Auméntala si algo se mueve sin que toques el stick.',
  theme: 'Tema',
  themes: { system: 'Automático', light: 'Claro', dark: 'Oscuro' },
  language: 'Idioma',
  everyGame: 'En cada juego',
  generalHelp: [
    'Deja el teléfono cuando quieras. Tu partida se guarda mientras juegas y te espera.',
    'El botón de arriba a la derecha pausa el juego y lleva a las opciones, la ayuda y los récords.',
    '¿Empezaste otra partida sin querer? La anterior te espera en «Tus partidas», en el mismo menú.',
  ],
  aboutGame: 'Sobre este juego',
  aboutApp:
    'Juegos de la época del disquete, recreados para tu teléfono. Sin cuenta, sin anuncios y sin rastreo: nada sale de este dispositivo.',
  unofficial: 'Son versiones no oficiales. Todas sus imágenes, niveles, melodías y sonidos se crearon para Diskbox.',
  licence: 'Software libre con licencia MIT. Hecho con Preact, Hammer.js, idb-keyval, Valibot y Workbox.',
  installing: {
    why: 'Desde tu pantalla de inicio, Diskbox se abre a pantalla completa y sin conexión.',
    insecure:
      'Esta dirección no empieza por https, así que el navegador no instalará Diskbox ni lo guardará para jugar sin conexión. Los juegos funcionan igual.',
    apple: {
      title: 'iPhone y iPad',
      steps: [
        'Toca «Compartir»: el cuadrado con una flecha, quizá tras el botón •••.',
        'Elige «Añadir a pantalla de inicio» o «Agregar a Inicio».',
        'Toca «Añadir» o «Agregar».',
      ],
    },
    other: {
      title: 'Android y PC',
      steps: ['Abre el menú del navegador.', 'Elige «Instalar aplicación» o «Añadir a pantalla de inicio».'],
    },
  },
  pasting: {
    why: '¿Te han enviado un tablero o un nivel? Copia el enlace y ábrelo aquí.',
    label: 'Enlace',
    fromClipboard: 'Del portapapeles',
    clipboardRefused: 'El navegador no permite usar el portapapeles. Pega el enlace en el cuadro.',
    open: 'Abrir',
    refused: 'Ese enlace no es de ninguno de estos juegos. Debería tener una parte como «#/invaders».',
  },
};

const licences: Texts['licences'] = {
  title: 'Licencias de bibliotecas',
  failed: 'No se pudieron cargar las licencias. Cierra esto y ábrelo de nuevo para reintentarlo.',
};

export const texts: Texts = { frame, challenge, keys, scores, daily, pages, licences };
