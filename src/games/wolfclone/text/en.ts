import type { Rows } from '../../../i18n/catalogue.ts';
import { isTextPath } from '../level/level-text.ts';
import type { LinkRefusal } from '../level/pack.ts';
import type { Count } from '../rules/status.ts';

const BYTES_PER_MEGABYTE = 1_000_000;

const difficulties = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

/** A score table is named for its level and difficulty, as in `3-easy-2`. The first edition's have no `-2`. */
function tableName(table: string): string {
  const [chapter, difficulty = '', edition] = table.split('-');
  const names: Record<string, string> = difficulties;
  if (chapter === 'overtime') return `Overtime, ${names[difficulty] ?? 'daily'}`;
  return `Level ${chapter}, ${names[difficulty] ?? difficulty}${edition ? '' : ' (first edition)'}`;
}

function causeOf(refusal: LinkRefusal): string {
  switch (refusal.cause) {
    case 'cut-off':
      return `It is cut off after ${refusal.length} of ${refusal.wanted} characters. Ask for the whole link, or the file.`;
    case 'damaged':
      return 'It was damaged on the way. Ask for the link again, or for the file.';
    case 'too-large':
      return `A level may be ${refusal.limit / BYTES_PER_MEGABYTE} MB at most.`;
    case 'not-json':
      return `It is cut off, or is not valid JSON${refusal.line === undefined ? '' : ` at line ${refusal.line}`}.`;
    case 'too-deep':
      return `It is nested too deeply at line ${refusal.line}.`;
    case 'not-a-level':
      return 'It is not a WolfClone level.';
    case 'newer-version':
      return `It is in version ${refusal.version} of the format. Update Diskbox to open it.`;
    case 'missing':
      return `${refusal.path} is missing.`;
    case 'unknown-field':
      return `${refusal.path} is not a field of a level.`;
    case 'too-many':
      return `${refusal.path} may have ${refusal.limit} ${isTextPath(refusal.path) ? 'characters' : 'entries'} at most.`;
    case 'unknown-name':
      return `${refusal.path} has the unknown name ${refusal.found}.`;
    case 'bad-value':
      return `${refusal.path} cannot be ${refusal.found}.`;
    case 'uneven-row':
      return `${refusal.path} is ${refusal.length} blocks long, but the first row is ${refusal.width}.`;
    case 'unknown-block':
      return `The block “${refusal.symbol}” at column ${refusal.x}, row ${refusal.y} (${refusal.path}) is not in the legend.`;
    case 'outside':
      return `${refusal.path} lies outside the level, at column ${refusal.x}, row ${refusal.y}.`;
  }
}

const game = {
  credit: 'After Alastair M. Robinson’s Amiga engine demo (1996), in the manner of id Software’s Wolfenstein 3D.',
  health: (percent: number): string => `♥ ${percent}`,
  tableName,
  markName: (): string => 'Missed nothing',

  use: 'Use',
  map: 'Map',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  keys: { 'key-circle': 'Circle key', 'key-triangle': 'Triangle key', 'key-square': 'Square key' },
  notices: {
    'needs-key-circle': 'Locked. It needs the red circle key.',
    'needs-key-triangle': 'Locked. It needs the yellow triangle key.',
    'needs-key-square': 'Locked. It needs the blue square key.',
    'needs-switch': 'A switch somewhere opens this door.',
    'key-circle': 'You have the red circle key.',
    'key-triangle': 'You have the yellow triangle key.',
    'key-square': 'You have the blue square key.',
    treasure: 'A golden disk!',
    secret: 'You found a secret!',
    checkpoint: 'Checkpoint reached.',
    'second-chance': 'Second chance! On you go.',
    guarded: 'The exit stays shut while the Foreman is at work.',
  },
  hints: {
    walk: 'Push the stick to walk',
    turn: 'Drag beside the stick to turn',
    use: 'Tap the view, or Use, to work it',
    map: 'Tap the small map to open it',
    pinch: 'Pinch to zoom, tap to close',
    keys: (walk: string, map: string): string => `${walk} walk, the mouse turns, ${map} shows the map`,
    useKey: (use: string): string => `Press ${use} to work it`,
  },

  level: (chapter: number): string => `Level ${chapter}`,
  play: 'Play',
  foreman: 'The Foreman',
  campaign: 'Campaign',
  aboutCampaign: 'Six levels, down to the Foreman.',
  aboutStars: 'One star for the exit, a second without a retry, a third within par.',
  needs: { noRetry: 'no retry', par: 'no retry, and within par' },
  par: 'Par',
  finished: 'Finished',
  bonusLevel: 'Bonus level',
  bonusLevels: 'Bonus levels',
  disksOf: ({ found, of }: Count): string => `Disks ${found}/${of}`,
  disksInAll: ({ found, of }: Count): string => `You have ${found} of the ${of} golden disks.`,
  opensAt: (disks: number): string => `Opens with ${disks} golden disks`,
  bonusOpen: (levels: number): string =>
    levels === 1 ? 'One bonus level is open.' : `${levels} bonus levels are open.`,
  nextBonus: (disks: number): string => `The next bonus level needs ${disks}.`,
  toEditor: { own: 'Level editor', test: 'Back to the editor', level: 'Edit a copy' },
  toCheckpoint: 'Back to checkpoint',
  tryAgain: 'Try again',
  restart: 'Restart level',
  nextLevel: 'Next level',
  playAgain: 'Play again',
  toCampaign: 'To the campaign',
  onward: 'Continue',
  theEnd: 'The end',
  levelDone: 'Level complete',
  time: 'Time',
  bestTime: 'Best time',
  bestTimes: 'Best times',
  secrets: 'Secrets',
  treasures: 'Golden disks',
  comebacks: 'Retries',

  difficulties,
  options: {
    game: 'Game',
    difficulty: 'Difficulty',
    difficultyNote: 'A level under way keeps its difficulty until you restart it.',
    kids: 'Kids mode',
    kidsNote: 'Bubbles, confetti and sleepy robots.',
    view: 'View',
    picture: 'Picture',
    pictures: { sharp: 'Sharp', amiga: 'Amiga' },
    viewWidth: 'View width',
    sizes: { small: 'Small', medium: 'Medium', large: 'Large' },
    focalLength: 'Depth of field',
    focalLengths: { small: 'Short', medium: 'Medium', large: 'Long' },
    floor: 'Floor',
    floorNote: 'Needs depth cueing.',
    depthCueing: 'Depth cueing',
    brightness: 'Brightness',
    headBob: 'Head bob',
    dimming: 'Dim while moving',
    dimmingNote: 'Keeps passing walls from flickering. The larger the view, the more it dims.',
    smallMap: 'Small map',
    controls: 'Controls',
    sensitivity: 'Turning speed',
    buttonSize: 'Button size',
    leftHanded: 'Left-handed',
    aimAssist: 'Aim assist',
    mouse: 'Mouse',
    mice: { modern: 'Modern', original: 'Original' },
    mouseNote: 'Original: hold the left button to walk, and pull back sharply to reverse.',
  },
};

/** `fire` is the mode's own word for it. */
const help = {
  aim: 'Find the exit',
  aimText:
    'Each level has an exit, and more than one way to it. Keys open the doors that bear their shape, and switches open doors or move walls. Some worn walls are secret doors: face one and use it.',
  touch: 'Touch',
  touchText: (fire: string): string =>
    `The stick walks and sidesteps, and runs at its rim. Drag anywhere else to turn. Hold ${fire}, and slide the same thumb to aim. Use lights up when something is in reach; a tap on the view does the same.`,
  mapText: 'The map shows what you have seen. Tap the small map to open it, and pinch to zoom.',
  trickyMachines: 'Four tricky machines',
  keyboard: 'Mouse and function keys',
  keys: {
    forward: 'Forward',
    back: 'Back',
    left: 'Step left',
    right: 'Step right',
    'turn-left': 'Turn left',
    'turn-right': 'Turn right',
    run: 'Run',
    use: 'Use',
    map: 'Map',
    'zoom-in': 'Zoom in',
    'zoom-out': 'Zoom out',
  },
  desk: (fire: string): Rows => [
    ['Mouse', 'Turn'],
    ['Left button', fire],
    ['Middle button', 'Use'],
    ['F1 – F3', 'View width'],
    ['F4 – F6', 'Depth of field'],
    ['F7, F8', 'Floor on, off'],
    ['F9, F10', 'Depth cueing on, off'],
  ],
  originalMouse: (fire: string): string =>
    `With the original mouse scheme, holding the left button walks and the right button is ${fire}. A sharp pull towards you reverses; a sharp push, or letting go, goes forward again.`,
  gamepad: 'Gamepad',
  pad: (fire: string): Rows => [
    ['Left stick', 'Walk and sidestep'],
    ['Right stick', 'Turn'],
    ['Right trigger', fire],
    ['Left trigger', 'Run'],
    ['A', 'Use'],
    ['Y, bumpers', 'Map, zoom'],
  ],
};

/** Every word about fighting is here, so that kids mode can say something else. */
const fight = {
  health: 'Health',
  ammo: 'Ammo',
  fire: 'Fire',
  autoFire: 'Auto-fire',
  changeWeapon: 'Change weapon',
  weapons: { gun: 'Machine gun', scatter: 'Scatter gun', arc: 'Arc', charge: 'Charge' },
  finds: {
    'weapon-scatter': 'The scatter gun! It is best up close.',
    'weapon-arc': 'The arc! It stuns, jumps from machine to machine, and passes any shield.',
    'weapon-charge': 'The charge! It bursts in a crowd, and leaves nothing to repair.',
  },
  fireHint: 'Hold Fire, and slide to aim',
  weaponHint: 'Tap the button beside Fire to change weapon',
  weaponKeyHint: (key: string): string => `Press ${key} to change weapon`,
  enemies: 'Enemies',
  down: 'You were knocked out',
  helpTitle: 'Fighting',
  helpEnemies:
    'The machines see and hear you, and follow you through doors. Each lights up before it attacks: sidestep its shot, or back away from its strike.',
  helpBarrels:
    'A shot blows up a barrel, which hurts whatever is near and sets off other barrels. Shots pass through bars, but not glass.',
  helpSupplies:
    'Pick up health and ammunition as you go. An empty gun slowly refills a few rounds. Glowing floors hurt. If you are knocked out, you return to the last checkpoint that you lit.',
};

const kids: typeof fight = {
  health: 'Energy',
  ammo: 'Soap',
  fire: 'Bubbles',
  autoFire: 'Automatic bubbles',
  changeWeapon: 'Change toy',
  weapons: { gun: 'Bubble blaster', scatter: 'Party horn', arc: 'Tickle wand', charge: 'Big bubble' },
  finds: {
    'weapon-scatter': 'The party horn! It is best up close.',
    'weapon-arc': 'The tickle wand! Its giggles jump from robot to robot, and no shield stops them.',
    'weapon-charge': 'The big bubble! It sends a whole crowd so fast asleep that nobody can wake them.',
  },
  fireHint: 'Hold Bubbles, and slide to aim',
  weaponHint: 'Tap the button beside Bubbles to change toy',
  weaponKeyHint: (key) => `Press ${key} to change toy`,
  enemies: 'Robots asleep',
  down: 'Time for a rest',
  helpTitle: 'Bedtime for robots',
  helpEnemies:
    'The robots want to play all night, and your bubbles send them to sleep. Each lights up before it tries to tag you: step to the side, or back.',
  helpBarrels:
    'A bubble pops a barrel of confetti, which tires out everybody near it. Bubbles float through bars, but not glass.',
  helpSupplies:
    'Pick up energy and soap as you go. An empty bottle slowly refills a little. Glowing floors are tiring. If you run out of energy, you have a rest at the last checkpoint that you lit.',
};

/** Kids mode tells the same story, so it has no word of violence. */
const story = {
  beginning: 'Midnight. The Foreman, the head robot, has sealed off the works.',
  /** One for each level. */
  briefings: [
    'You are the night shift. Go and find out why.',
    'Every fan is at full speed: something below is running hot. The halls are watched, but not the ducts.',
    'The log says that somebody fed the Foreman a strange disk at five to twelve. The test models are still behind glass.',
    'The way down is shut, so you go over the roof. The gardeners have been busy all night, and the hedges show it.',
    'The goods lift drops you where the robots are cast, faster than ever. Mind the glowing floor.',
    'The Foreman waits in the middle of the core, its drive still whirring. That disk has to come out.',
    'The golden disks belong in the archive. The power is out down there, and not everything has had its break.',
    'Somebody has left the furnaces pouring. The spillway is the only way out, for the slag and for you.',
    'The last of the Foreman’s orders is being delivered. Call the lift, and keep the loading bay until it comes.',
  ],
  ending:
    'Click. The disk slides out. It holds a program of two lines: 10 WORK HARDER, 20 GOTO 10. You add a line 15, ' +
    'TAKE A BREAK, and put it back. One by one the fans slow down, and the gates open on the sunrise. ' +
    '“Quiet night?” asks the early shift.',
};

/** Saves hold these keys, so a key is never renamed. */
const campaign = {
  'archive.name': 'The archive',
  'archive.dark': 'Each switch opens a gate, and lights the lamps for a short while. Use the light.',
  'archive.breaker': 'The gate is open, and the lamps are on for fifteen seconds. Go!',

  'spillway.name': 'The spillway',
  'spillway.run': 'From the next hall on, the slag will follow you. Do not stop: run!',
  'spillway.pours': 'The slag is coming!',

  'bay.name': 'The loading bay',
  'bay.hint': 'This switch calls the lift. Have a look round first: the supplies are in the corners.',
  'bay.called': 'The lift is on its way. So are five deliveries.',
  'bay.fuse': 'There goes the fuse.',
  'bay.last': 'The last delivery!',

  'floor.findLift': 'Find the lift down. The arrows lead the way.',
  'floor.gateOpens': 'A gate has opened.',
  'floor.alarm': 'The alarm! Here they come.',
  'floor.blackout': 'The power is out. The switch for the lights is in the far hall.',
  'floor.lightsOn': 'The lights are back on.',
  'floor.callLift': 'The switch by the gate calls the lift. Everybody will hear it.',
  'floor.holdOut': 'The lift is on its way. Hold out!',
  'floor.liftHere': 'The lift is here.',

  'store.name': 'The store',
  'store.glassSlides': 'A glass screen slides over the turret in the packing room.',
  'store.gateOpens': 'The gate at the other end of the cellar rolls open.',
  'store.keyHint': 'The lift’s key is somewhere among the tall shelves next door.',
  'store.findLift': 'Find the lift: its sign shows a runner.',
  'store.crackedWall': 'That wall is cracked. Does it move?',
  'store.barrels': 'Shoot a barrel from afar: it deals with every machine near it.',
  'store.keg': 'That barrel has legs. Shoot it before it gets close.',
  'store.alarm': 'The key is under alarm! Shoot the kegs while they have company.',
  'store.gateHint': 'This gate’s switch is at the other end of the cellar.',

  'vent.name': 'The ventilation plant',
  'vent.fanSwings': 'The fan in the compressor room swings aside.',
  'vent.shortCut': 'A short cut to the great fan opens.',
  'vent.gateOpens': 'The gate to the lift opens.',
  'vent.switchHint': 'The lift’s switch is at the far end of the exhaust hall, behind the turrets.',
  'vent.turrets': 'A turret glows before it lets fly. Step aside, or behind a corner.',
  'vent.warden': 'A warden. Its shield turns slowly: get round it, or hit it as it fires.',
  'vent.shieldWall': 'A wall of wardens! The arc goes through shields.',
  'vent.fanDoors': 'A door with a fan leads into the ducts.',
  'vent.ductsHint': 'These ducts lead round the locked door.',
  'vent.fanHint': 'A fan bars the duct. Its switch is in the filter room, back along the ducts.',

  'lab.name': 'The laboratory',
  'lab.glassSinks': 'The glass in the corridor sinks. The key is free, and so are they.',
  'lab.cellsOpen': 'The far door opens. So does every cell.',
  'lab.acidDrains': 'The acid drains away, and something stirs.',
  'lab.testBegins': 'The test begins. All glass is lowered.',
  'lab.testEnds': 'The test is over. Thank you for taking part.',
  'lab.lurker': 'Eyes in the dark: a lurker. Its shell opens under a lamp, and just before it leaps.',
  'lab.testChamber': 'The test chamber. The lift’s key is in the showcase, and one switch works all the glass.',
  'lab.keyHint': 'The key is behind glass. The switch is in the lecture room.',
  'lab.acid': 'Bubbling puddles are acid. Walk round them.',
  'lab.cellsHint': 'This switch opens the far door, and all the cells. Get ready first.',

  'greenhouse.name': 'The greenhouse',
  'greenhouse.trellisLifts': 'A trellis at the far end of the maze lifts.',
  'greenhouse.keyHint': 'The lift’s key is in the sunflower house, beside the palms.',
  'greenhouse.rustling': 'Something rustles among the flowers. You can aim through a trellis, and so can they.',
  'greenhouse.gardener': 'A gardener. It repairs fallen machines, so deal with it first.',
  'greenhouse.harvest': 'Harvest time! Gardeners have come for all that you felled.',
  'greenhouse.maze': 'A maze, with a switch at its heart. The map will help.',
  'greenhouse.trellisHint': 'The switch at the heart of the maze lifts this trellis.',

  'foundry.name': 'The foundry',
  'foundry.grating': 'A grating slides across the slag.',
  'foundry.bridge': 'A bridge runs out to the island in the casting hall.',
  'foundry.channelCovered': 'The channel is covered, and the gate behind it opens.',
  'foundry.slag': 'Slag is hot. A switch lays a bridge over it.',
  'foundry.moulds': 'The moulds are opening. Here comes tonight’s production.',
  'foundry.keyHint': 'The key is on the island. Its bridge is worked from beyond the furnaces. Or run for it.',

  'core.name': 'The computer core',
  'core.poolsOpen': 'The gate to the coolant pools opens.',
  'core.hallOpens': 'The gate to the Foreman’s hall opens.',
  'core.hall': 'Behind this glass is the Foreman’s hall. Both wings lead round to it.',
  'core.foreman': 'The Foreman is next door. Keep moving, and use the reactors as cover.',
  'core.shieldUp': 'Helpers feed the Foreman’s shield. Follow the beams!',
  'core.shieldDown': 'The shield is down. Now!',
  'core.meltdown': 'The power fails, and the reactors leak. Keep off the gratings!',
  'core.ram': 'When the Foreman rushes at you, step aside: a wall leaves it dizzy.',
  'core.diskOut': 'The Foreman stops, and the shutters rise. It is morning. Walk out.',
};

/** What kids mode says instead. */
const kidsCampaign: Partial<typeof campaign> = {
  'store.glassSlides': 'A glass screen slides over the lookout in the packing room.',
  'store.barrels': 'Pop a confetti barrel from afar: every robot near it nods off.',
  'store.keg': 'That confetti barrel has legs! Pop it before it gets close.',
  'store.alarm': 'The key has rung a bell, and everybody wants to play! Pop the ones with confetti.',
  'vent.switchHint': 'The lift’s switch is at the far end of the exhaust hall, behind the lookouts.',
  'vent.turrets': 'A lookout glows before it throws. Step aside, or behind a corner.',
  'vent.warden': 'This robot hides behind a shield, but turns slowly. Run round it!',
  'vent.shieldWall': 'Shields in a row! The tickle wand reaches past them.',
  'lab.lurker': 'Somebody is playing hide-and-seek. Bubbles reach it under a lamp, and just before it hops.',
  'greenhouse.rustling': 'Something rustles among the flowers. Bubbles float through a trellis.',
  'greenhouse.gardener': 'A gardener! It wakes the others with its watering can, so send it to bed first.',
  'greenhouse.harvest': 'More gardeners, and they want to wake everybody up again!',
};

/** Why a level was not opened. */
const refusals = {
  file: (refusal: LinkRefusal): string => `This file cannot be opened. ${causeOf(refusal)}`,
  link: (refusal: LinkRefusal): string => `The “map” in this link cannot be opened. ${causeOf(refusal)}`,
  notHere: 'The level in this link is not stored on this device. To pass a level on, use Share in the editor.',
  unread: 'This level cannot be read just now: storage is blocked.',
};

export const texts = { game, help, fight, kids, story, campaign, kidsCampaign, refusals };

export type Texts = typeof texts;
