import { isTextPath } from '../level/level-text.ts';
import type { LinkRefusal } from '../level/pack.ts';
import type { Texts } from './en.ts';

const BYTES_PER_MEGABYTE = 1_000_000;

const difficulties = { easy: 'Fácil', normal: 'Normal', hard: 'Difícil' };

/** A score table is named for its level and difficulty, as in `3-easy-2`. The first edition's have no `-2`. */
function tableName(table: string): string {
  const [chapter, difficulty = '', edition] = table.split('-');
  const names: Record<string, string> = difficulties;
  if (chapter === 'overtime') return `Horas extra, ${names[difficulty] ?? 'reto diario'}`;
  return `Nivel ${chapter}, ${names[difficulty] ?? difficulty}${edition ? '' : ' (primera edición)'}`;
}

function causeOf(refusal: LinkRefusal): string {
  switch (refusal.cause) {
    case 'cut-off':
      return `Se corta tras ${refusal.length} de ${refusal.wanted} caracteres. Pide el enlace completo o el archivo.`;
    case 'damaged':
      return 'Se dañó por el camino. Pide otra vez el enlace, o el archivo.';
    case 'too-large':
      return `Un nivel puede ocupar ${refusal.limit / BYTES_PER_MEGABYTE} MB como máximo.`;
    case 'not-json':
      return `Está cortado o no es JSON válido${refusal.line === undefined ? '' : ` en la línea ${refusal.line}`}.`;
    case 'too-deep':
      return `Tiene demasiado anidamiento en la línea ${refusal.line}.`;
    case 'not-a-level':
      return 'No es un nivel de WolfClone.';
    case 'newer-version':
      return `Usa la versión ${refusal.version} del formato. Actualiza Diskbox para abrirlo.`;
    case 'missing':
      return `Falta ${refusal.path}.`;
    case 'unknown-field':
      return `${refusal.path} no es un campo de un nivel.`;
    case 'too-many':
      return `${refusal.path} puede tener ${refusal.limit} ${isTextPath(refusal.path) ? 'caracteres' : 'elementos'} como máximo.`;
    case 'unknown-name':
      return `${refusal.path} tiene el nombre desconocido ${refusal.found}.`;
    case 'bad-value':
      return `${refusal.path} no puede ser ${refusal.found}.`;
    case 'uneven-row':
      return `${refusal.path} mide ${refusal.length} bloques, pero la primera fila mide ${refusal.width}.`;
    case 'unknown-block':
      return `El bloque «${refusal.symbol}» de la columna ${refusal.x}, fila ${refusal.y} (${refusal.path}) no está en la leyenda.`;
    case 'outside':
      return `${refusal.path} queda fuera del nivel, en la columna ${refusal.x}, fila ${refusal.y}.`;
  }
}

const game: Texts['game'] = {
  credit:
    'Basado en la demo del motor para Amiga de Alastair M. Robinson (1996), al estilo de Wolfenstein 3D, de id Software.',
  health: (percent) => `♥ ${percent}`,
  tableName,
  markName: () => 'Sin dejar nada',

  use: 'Usar',
  map: 'Mapa',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  keys: { 'key-circle': 'Llave redonda', 'key-triangle': 'Llave triangular', 'key-square': 'Llave cuadrada' },
  notices: {
    'needs-key-circle': 'Cerrada. Necesitas la llave redonda roja.',
    'needs-key-triangle': 'Cerrada. Necesitas la llave triangular amarilla.',
    'needs-key-square': 'Cerrada. Necesitas la llave cuadrada azul.',
    'needs-switch': 'Alguna palanca abre esta puerta.',
    'key-circle': 'Tienes la llave redonda roja.',
    'key-triangle': 'Tienes la llave triangular amarilla.',
    'key-square': 'Tienes la llave cuadrada azul.',
    treasure: '¡Un disquete de oro!',
    secret: '¡Descubriste un secreto!',
    checkpoint: 'Baliza encendida.',
    'second-chance': '¡Otra vida! Adelante.',
    guarded: 'La salida no se abrirá mientras el Capataz siga en marcha.',
  },
  hints: {
    walk: 'Camina con el stick',
    turn: 'Arrastra junto al stick para girar',
    use: 'Toca la imagen o «Usar» para abrir',
    map: 'Toca el minimapa para abrirlo',
    pinch: 'Pellizca para ampliar, toca para cerrar',
    keys: (walk, map) => `Camina con ${walk}, gira con el ratón y abre el mapa con ${map}`,
    useKey: (use) => `Pulsa ${use} para abrir`,
  },

  level: (chapter) => `Nivel ${chapter}`,
  play: 'Jugar',
  foreman: 'El Capataz',
  campaign: 'Campaña',
  aboutCampaign: 'Seis niveles, hasta el Capataz.',
  aboutStars: 'Una estrella por salir, otra sin reintentos y la tercera dentro del par.',
  needs: { noRetry: 'sin reintentos', par: 'sin reintentos y dentro del par' },
  par: 'Par',
  finished: 'Superado',
  bonusLevel: 'Nivel extra',
  bonusLevels: 'Niveles extra',
  disksOf: ({ found, of }) => `Disquetes ${found}/${of}`,
  disksInAll: ({ found, of }) => `Tienes ${found} de los ${of} disquetes de oro.`,
  opensAt: (disks) => `Se abre con ${disks} disquetes de oro`,
  bonusOpen: (levels) => (levels === 1 ? 'Hay un nivel extra abierto.' : `Hay ${levels} niveles extra abiertos.`),
  nextBonus: (disks) => `El próximo nivel extra pide ${disks}.`,
  toEditor: { own: 'Editor', test: 'Volver al editor', level: 'Editar una copia' },
  toCheckpoint: 'Volver a la baliza',
  tryAgain: 'Reintentar',
  restart: 'Reiniciar nivel',
  nextLevel: 'Próximo nivel',
  playAgain: 'Otra vez',
  toCampaign: 'Ir a la campaña',
  onward: 'Seguir',
  theEnd: 'Fin',
  levelDone: 'Nivel superado',
  time: 'Tiempo',
  bestTime: 'Récord',
  bestTimes: 'Récords',
  secrets: 'Secretos',
  treasures: 'Disquetes de oro',
  comebacks: 'Reintentos',

  difficulties,
  options: {
    game: 'Juego',
    difficulty: 'Dificultad',
    difficultyNote: 'Un nivel empezado conserva su dificultad hasta que lo reinicies.',
    kids: 'Para niños',
    kidsNote: 'Burbujas, confeti y robots dormilones.',
    view: 'Vista',
    picture: 'Imagen',
    pictures: { sharp: 'Nítida', amiga: 'Amiga' },
    viewWidth: 'Ancho',
    sizes: { small: 'Menor', medium: 'Medio', large: 'Mayor' },
    focalLength: 'Distancia focal',
    focalLengths: { small: 'Corta', medium: 'Media', large: 'Larga' },
    floor: 'Suelo',
    floorNote: 'Necesita «Sombreado lejano».',
    depthCueing: 'Sombreado lejano',
    brightness: 'Brillo',
    headBob: 'Vaivén al caminar',
    dimming: 'Atenuar al moverse',
    dimmingNote: 'Evita que las paredes parpadeen al pasar. Cuanto mayor es la vista, más atenúa.',
    smallMap: 'Minimapa',
    controls: 'Controles',
    sensitivity: 'Sensibilidad',
    buttonSize: 'Botones',
    leftHanded: 'Para zurdos',
    aimAssist: 'Autoapuntado',
    mouse: 'Ratón',
    mice: { modern: 'Actual', original: 'Original' },
    mouseNote: 'Original: mantén el botón izquierdo para caminar y da un tirón hacia atrás para retroceder.',
  },
};

const help: Texts['help'] = {
  aim: 'Busca la salida',
  aimText:
    'Cada nivel tiene una salida y más de un camino hasta ella. Las llaves abren las puertas que llevan su forma, y las palancas abren puertas o mueven paredes. Algunas paredes viejas son puertas secretas: ponte delante y úsalas.',
  touch: 'Táctil',
  touchText: (fire) =>
    `Con el stick caminas y te mueves de lado; en su borde, corres. Arrastra en cualquier otro sitio para girar. Mantén «${fire}» y desliza el mismo pulgar para apuntar. «Usar» se ilumina cuando hay algo a tu alcance; tocar la imagen hace lo mismo.`,
  mapText: 'El mapa muestra lo que ya has visto. Toca el minimapa para abrirlo y pellizca para ampliar.',
  trickyMachines: 'Cuatro máquinas con truco',
  keyboard: 'Ratón y teclas de función',
  keys: {
    forward: 'Avanzar',
    back: 'Atrás',
    left: 'Paso a la izq.',
    right: 'Paso a la der.',
    'turn-left': 'Girar izq.',
    'turn-right': 'Girar der.',
    run: 'Correr',
    use: 'Usar',
    map: 'Mapa',
    'zoom-in': 'Acercar',
    'zoom-out': 'Alejar',
  },
  desk: (fire) => [
    ['Ratón', 'Girar'],
    ['Botón izquierdo', fire],
    ['Botón central', 'Usar'],
    ['F1 – F3', 'Ancho'],
    ['F4 – F6', 'Distancia focal'],
    ['F7, F8', 'Suelo: sí, no'],
    ['F9, F10', 'Sombreado lejano: sí, no'],
  ],
  originalMouse: (fire) =>
    `Con el ratón en «Original», caminas mientras mantienes el botón izquierdo, y el derecho es «${fire}». Un tirón hacia ti te hace retroceder; con un empujón, o al soltar, vuelves a ir hacia delante.`,
  gamepad: 'Mando',
  pad: (fire) => [
    ['Stick izquierdo', 'Caminar e ir de lado'],
    ['Stick derecho', 'Girar'],
    ['Gatillo derecho', fire],
    ['Gatillo izquierdo', 'Correr'],
    ['A', 'Usar'],
    ['Y, LB y RB', 'Mapa, zoom'],
  ],
};

const fight: Texts['fight'] = {
  health: 'Salud',
  ammo: 'Munición',
  fire: 'Fuego',
  autoFire: 'Fuego automático',
  changeWeapon: 'Cambiar arma',
  weapons: { gun: 'Ametralladora', scatter: 'Escopeta', arc: 'Arco', charge: 'Carga' },
  finds: {
    'weapon-scatter': '¡La escopeta! Va mejor de cerca.',
    'weapon-arc': '¡El arco eléctrico! Aturde, salta entre máquinas y atraviesa todo escudo.',
    'weapon-charge': '¡La carga! Explota entre la multitud y no deja nada que reparar.',
  },
  fireHint: 'Mantén «Fuego» y desliza para apuntar',
  weaponHint: 'El botón junto a «Fuego» cambia de arma',
  weaponKeyHint: (key) => `Pulsa ${key} para cambiar de arma`,
  enemies: 'Enemigos',
  down: 'Fuera de combate',
  helpTitle: 'Combate',
  helpEnemies:
    'Las máquinas te ven, te oyen y te siguen por las puertas. Todas se iluminan antes de atacar: esquiva sus disparos hacia un lado y sus golpes hacia atrás.',
  helpBarrels:
    'Un disparo hace explotar un barril, que daña todo lo cercano y detona otros barriles. Los disparos atraviesan las rejas, pero no el vidrio.',
  helpSupplies:
    'Recoge salud y munición por el camino. Un arma vacía recupera poco a poco algunas balas. Los suelos que brillan hacen daño. Si quedas fuera de combate, vuelves a la última baliza que encendiste.',
};

const kids: Texts['kids'] = {
  health: 'Energía',
  ammo: 'Jabón',
  fire: 'Soplar',
  autoFire: 'Soplo automático',
  changeWeapon: 'Cambiar juguete',
  weapons: { gun: 'Lanzaburbujas', scatter: 'Corneta', arc: 'Varita', charge: 'Burbujota' },
  finds: {
    'weapon-scatter': '¡La corneta de fiesta! Va mejor de cerca.',
    'weapon-arc': '¡La varita de cosquillas! La risa salta entre robots y ningún escudo la frena.',
    'weapon-charge': '¡La burbujota! Duerme a todo un grupo tan bien que nadie puede despertarlo.',
  },
  fireHint: 'Mantén «Soplar» y desliza para apuntar',
  weaponHint: 'El botón junto a «Soplar» cambia de juguete',
  weaponKeyHint: (key) => `Pulsa ${key} para cambiar de juguete`,
  enemies: 'Robots dormidos',
  down: 'Hora de descansar',
  helpTitle: '¡A dormir, robots!',
  helpEnemies:
    'Los robots quieren jugar toda la noche, y tus burbujas los duermen. Todos se iluminan antes de intentar atraparte: da un paso a un lado o hacia atrás.',
  helpBarrels:
    'Una burbuja destapa un barril de confeti, que cansa a todos los que estén cerca. Las burbujas pasan entre las rejas, pero no por el vidrio.',
  helpSupplies:
    'Recoge energía y jabón por el camino. Un frasco vacío se rellena un poco, despacito. Los suelos que brillan cansan. Si te quedas sin energía, descansas en la última baliza que encendiste.',
};

const story: Texts['story'] = {
  beginning: 'Medianoche. El Capataz, el robot jefe, ha sellado la fábrica.',
  briefings: [
    'Tú eres el turno de noche. Ve a averiguar por qué.',
    'Todos los ventiladores van al máximo: algo se recalienta abajo. Las salas están vigiladas; los conductos, no.',
    'Según el registro, alguien le metió al Capataz un disquete extraño a las 23:55. Los prototipos siguen tras el vidrio.',
    'La bajada está cerrada, así que vas por la azotea. Los jardineros no han parado en toda la noche, y se nota en los setos.',
    'El montacargas te deja donde se moldean los robots, más rápido que nunca. Cuidado con el suelo al rojo.',
    'El Capataz espera en el centro del núcleo, con la disquetera aún zumbando. Hay que sacar ese disquete.',
    'Los disquetes de oro van en el archivo. Allí abajo no hay luz, y no todos se han tomado su descanso.',
    'Alguien dejó los hornos vertiendo. El desagüe es la única salida, para la escoria y para ti.',
    'Está llegando el último pedido del Capataz. Llama al ascensor y aguanta en el muelle de carga hasta que venga.',
  ],
  ending:
    'Clic. Sale el disquete. Tiene un programa de dos líneas: 10 TRABAJA MÁS, 20 GOTO 10. Añades la línea 15, ' +
    'DESCANSA UN RATO, y lo vuelves a meter. Los ventiladores se calman uno a uno y los portones se abren al amanecer. ' +
    '«¿Noche tranquila?», pregunta el turno de mañana.',
};

const campaign: Texts['campaign'] = {
  'archive.name': 'El archivo',
  'archive.dark': 'Cada palanca abre un portón y enciende las lámparas un momento. Aprovecha la luz.',
  'archive.breaker': 'El portón está abierto y hay luz durante quince segundos. ¡Corre!',

  'spillway.name': 'El desagüe',
  'spillway.run': 'Tras esta puerta, la escoria te seguirá. No te detengas: ¡corre!',
  'spillway.pours': '¡Viene la escoria!',

  'bay.name': 'El muelle de carga',
  'bay.hint': 'Esta palanca llama al ascensor. Antes echa un vistazo: hay provisiones en las esquinas.',
  'bay.called': 'El ascensor está en camino. Y cinco entregas también.',
  'bay.fuse': 'Adiós al fusible.',
  'bay.last': '¡La última entrega!',

  'floor.findLift': 'Busca el ascensor para bajar. Sigue las flechas.',
  'floor.gateOpens': 'Se abrió un portón.',
  'floor.alarm': '¡La alarma! Ahí vienen.',
  'floor.blackout': 'Se fue la luz. La palanca que la enciende está en la sala del fondo.',
  'floor.lightsOn': 'Volvió la luz.',
  'floor.callLift': 'La palanca junto al portón llama al ascensor. Todos lo oirán.',
  'floor.holdOut': 'El ascensor está en camino. ¡Aguanta!',
  'floor.liftHere': 'Llegó el ascensor.',

  'store.name': 'El almacén',
  'store.glassSlides': 'Una mampara de vidrio tapa la torreta de la sala de embalaje.',
  'store.gateOpens': 'Se abre el portón del otro extremo del sótano.',
  'store.keyHint': 'La llave del ascensor está aquí al lado, entre los estantes altos.',
  'store.findLift': 'Busca el ascensor: en su cartel hay alguien corriendo.',
  'store.crackedWall': 'Esa pared está agrietada. ¿Se moverá?',
  'store.barrels': 'Dispara a un barril de lejos: acaba con todas las máquinas cercanas.',
  'store.keg': 'Ese barril tiene patas. Dispárale antes de que se acerque.',
  'store.alarm': '¡La llave tenía alarma! Dispara a los toneles mientras vayan acompañados.',
  'store.gateHint': 'La palanca de este portón está en el otro extremo del sótano.',

  'vent.name': 'La ventilación',
  'vent.fanSwings': 'El ventilador de la sala de compresores se aparta.',
  'vent.shortCut': 'Se abre un atajo al gran ventilador.',
  'vent.gateOpens': 'Se abre el portón del ascensor.',
  'vent.switchHint': 'La palanca del ascensor está al fondo de la sala de extracción, tras las torretas.',
  'vent.turrets': 'Una torreta brilla antes de disparar. Apártate o dobla una esquina.',
  'vent.warden': 'Un guardián. Su escudo gira despacio: rodéalo o dale cuando dispare.',
  'vent.shieldWall': '¡Un muro de guardianes! El arco atraviesa los escudos.',
  'vent.fanDoors': 'Las puertas con ventilador llevan a los conductos.',
  'vent.ductsHint': 'Estos conductos rodean la puerta cerrada.',
  'vent.fanHint': 'Un ventilador corta el paso. Su palanca está en la sala de filtros, volviendo por los conductos.',

  'lab.name': 'El laboratorio',
  'lab.glassSinks': 'Baja el vidrio del pasillo. La llave queda libre, y ellos también.',
  'lab.cellsOpen': 'Se abre la puerta del fondo. Y todas las celdas.',
  'lab.acidDrains': 'El ácido se escurre y algo se mueve.',
  'lab.testBegins': 'Empieza la prueba. Bajan todos los vidrios.',
  'lab.testEnds': 'Fin de la prueba. Gracias por participar.',
  'lab.lurker': 'Ojos en la oscuridad: un acechador. Su coraza se abre bajo una lámpara y justo antes de saltar.',
  'lab.testChamber':
    'La cámara de pruebas. La llave del ascensor está en la vitrina, y una palanca mueve todos los vidrios.',
  'lab.keyHint': 'La llave está tras un vidrio. La palanca está en el aula.',
  'lab.acid': 'Los charcos que burbujean son de ácido. Rodéalos.',
  'lab.cellsHint': 'Esta palanca abre la puerta del fondo y todas las celdas. Prepárate antes.',

  'greenhouse.name': 'El invernadero',
  'greenhouse.trellisLifts': 'Se levanta un enrejado al fondo del laberinto.',
  'greenhouse.keyHint': 'La llave del ascensor está en el pabellón de los girasoles, junto a las palmeras.',
  'greenhouse.rustling': 'Algo se agita entre las flores. Puedes apuntar a través de un enrejado, y ellos también.',
  'greenhouse.gardener': 'Un jardinero. Repara todo lo que cae, así que empieza por él.',
  'greenhouse.harvest': '¡Hora de la cosecha! Los jardineros vienen por todo lo que derribaste.',
  'greenhouse.maze': 'Un laberinto con una palanca en el centro. El mapa te ayudará.',
  'greenhouse.trellisHint': 'La palanca del centro del laberinto levanta este enrejado.',

  'foundry.name': 'La fundición',
  'foundry.grating': 'Una rejilla se desliza sobre la escoria.',
  'foundry.bridge': 'Se tiende un puente hasta la isla de la sala de moldeo.',
  'foundry.channelCovered': 'El canal queda cubierto y se abre el portón de detrás.',
  'foundry.slag': 'La escoria quema. Una palanca tiende un puente por encima.',
  'foundry.moulds': 'Se abren los moldes. Ahí viene la producción de esta noche.',
  'foundry.keyHint': 'La llave está en la isla. Su puente se acciona más allá de los hornos. O cruza corriendo.',

  'core.name': 'El núcleo central',
  'core.poolsOpen': 'Se abre el portón de los estanques de refrigerante.',
  'core.hallOpens': 'Se abre el portón de la sala del Capataz.',
  'core.hall': 'Tras este vidrio está la sala del Capataz. Las dos alas llevan a ella.',
  'core.foreman': 'El Capataz está aquí al lado. No dejes de moverte y cúbrete tras los reactores.',
  'core.shieldUp': 'Unos ayudantes alimentan el escudo del Capataz. ¡Sigue los rayos!',
  'core.shieldDown': 'Cayó el escudo. ¡Ahora!',
  'core.meltdown': 'Se va la luz y los reactores tienen fugas. ¡No pises las rejillas!',
  'core.ram': 'Cuando el Capataz corra hacia ti, apártate: si choca con una pared, se marea.',
  'core.diskOut': 'El Capataz se detiene y suben las persianas. Ya es de día. Sal afuera.',
};

const kidsCampaign: Texts['kidsCampaign'] = {
  'store.glassSlides': 'Una mampara de vidrio tapa al vigía de la sala de embalaje.',
  'store.barrels': 'Destapa de lejos un barril de confeti: todos los robots cercanos se duermen.',
  'store.keg': '¡Ese barril de confeti tiene patas! Destápalo antes de que se acerque.',
  'store.alarm': '¡La llave hizo sonar un timbre y todos quieren jugar! Destapa los que llevan confeti.',
  'vent.switchHint': 'La palanca del ascensor está al fondo de la sala de extracción, tras los vigías.',
  'vent.turrets': 'Un vigía brilla antes de lanzar. Apártate o dobla una esquina.',
  'vent.warden': 'Este robot se esconde tras un escudo, pero gira despacio. ¡Rodéalo corriendo!',
  'vent.shieldWall': '¡Escudos en fila! La varita de cosquillas pasa entre ellos.',
  'lab.lurker': 'Alguien juega a esconderse. Las burbujas lo alcanzan bajo una lámpara y justo antes de que salte.',
  'greenhouse.rustling': 'Algo se agita entre las flores. Las burbujas pasan por los enrejados.',
  'greenhouse.gardener': '¡Un jardinero! Despierta a los demás con su regadera: mándalo a dormir primero.',
  'greenhouse.harvest': '¡Más jardineros, y quieren despertarlos a todos otra vez!',
};

const refusals: Texts['refusals'] = {
  file: (refusal) => `No se puede abrir este archivo. ${causeOf(refusal)}`,
  link: (refusal) => `No se puede abrir el «map» de este enlace. ${causeOf(refusal)}`,
  notHere:
    'El nivel de este enlace no está guardado en este dispositivo. Para pasar un nivel, usa «Compartir» en el editor.',
  unread: 'Ahora no se puede leer este nivel: el almacenamiento está bloqueado.',
};

export const texts: Texts = { game, help, fight, kids, story, campaign, kidsCampaign, refusals };
