import { pluralIn } from '../../i18n/grammar.ts';

const plural = pluralIn('en');

const frame = {
  play: 'Play',
  pause: 'Pause',
  paused: 'Paused',
  menu: 'Menu',
  backToGame: 'Back to the game',
  newGame: 'New game',
  lastIsKept: 'New game. The last one is in Your games.',
  lastTryIsKept: 'Restarted. The last try is in Your games.',
  show: 'Show',
  resumed: (title: string): string => `Continuing: ${title}`,
  found: (title: string): string => `Your saved game has turned up: ${title}`,
  resume: 'Continue',
  daily: (date: string): string => `Daily, ${date}`,
  journey: (board: number): string => `Journey, board ${board}`,
  origins: {
    own: 'Your game',
    link: 'From a link',
    challenge: 'A friend’s challenge',
    level: 'A friend’s level',
    lesson: 'Lesson',
    setting: 'Your puzzle',
    test: 'Test',
    demo: 'Demo',
  },
  games: {
    none: 'No games in progress. A game is kept here from your first move.',
    onScreen: 'on screen',
    cannotRead: 'cannot be read',
    delete: (title: string): string => `Delete ${title}`,
    deleted: (title: string): string => `Deleted: ${title}`,
    undo: 'Undo',
    limit: (games: number): string =>
      `Up to ${games} games are kept. After that, the one played longest ago is removed. Your latest in each mode always stays.`,
    notRead: 'Storage does not answer, so some games may be missing here. They are not lost.',
    notChanged: 'That could not be done: storage is full or blocked.',
  },
  unreadable: 'Your saved game could not be read just now: storage does not answer.',
  tryAgain: 'Try again',
  toEditor: 'Back to the editor',
  sheets: {
    options: 'Options',
    help: 'Help',
    scores: 'Scores',
    settings: 'Settings',
    games: 'Your games',
    modes: 'Ways to play',
  },
  gameOver: 'Game over',
  won: 'You win!',
  place: (place: number): string => (place === 1 ? 'A new best!' : `Place ${place}!`),
  yourName: 'Your name',
  playAgain: 'Play again',
  searching: 'Thinking…',
  cancel: 'Cancel',
  nothingLost: 'Nothing you have saved has changed.',
  openGame: (title: string): string => `Open ${title}`,
  elsewhere: 'This game is now open in another tab or window.',
  continueHere: 'Continue here',
  noSuchPage: (page: string): string => `This game has no page called “${page.slice(0, 40)}”.`,
  tooOld:
    'This browser cannot draw the games: it lacks OffscreenCanvas. They need iOS 16.4, Chrome 111, Firefox 114 or later.',
};

const challenge = {
  allowedDays: (today: string): string => `a date that has come, written like ${today}`,
  daily: (date: string): string => `Daily · ${date}`,
  toBeat: (result: string): string => `To beat: ${result}`,
  verdicts: {
    won: (result: string): string => `You beat ${result}!`,
    level: (result: string): string => `A draw at ${result}`,
    lost: (result: string): string => `${result} still stands`,
  },
  earlierVerdicts: {
    won: (mine: string, theirs: string): string => `Your ${mine} beat ${theirs}`,
    level: (mine: string): string => `You drew at ${mine}`,
    lost: (mine: string, theirs: string): string => `${theirs} beat your ${mine}`,
  },
  betterBut: (result: string, mark: string): string => `Better than ${result}, but ${mark}`,
  practice: 'Practice',
  yours: (result: string): string => `Yours: ${result}`,
  points: (count: number, shown: string): string => `${shown} ${plural(count, { one: 'point', other: 'points' })}`,
  dailyOf: (title: string, date: string): string => `${title}, daily of ${date}`,
  lowerIsBetter: 'lower is better',
  next: 'Next',
  yourDay: 'See your day',
  dare: 'Can you beat it?',
  marks: { daily: 'daily', speed: (percent: string): string => `at ${percent}% speed` },
};

const keys = {
  title: 'Keys',
  frame: { pause: 'Pause', help: 'Help' },
  whereToChange: 'Keys can be changed in the game’s options. Esc always pauses.',
  howToChange: 'Choose an action, then press its new key.',
  press: 'Press a key…',
  none: 'None',
  reserved: 'That key has a job already. Press another, or Esc.',
  changed: (action: string): string => `${action} has a new key.`,
  exchanged: (action: string, other: string): string => `${action} has a new key, taken from ${other}.`,
  reset: 'Back to the usual keys',
  wereReset: 'The keys are as usual again.',
};

const scores = {
  columns: { place: 'Place', who: 'Who and when', result: 'Result', share: 'Share' },
  share: (result: string): string => `Share ${result}`,
  none: 'No scores yet. Finish a game, and it will stand here.',
  notPlayed: 'No scores yet',
  unread: 'Your scores cannot be read just now',
  table: 'Table',
  played: 'Played',
  best: 'Best',
  typical: 'Typical',
  overTime: 'Over time',
  better: { highest: 'Higher is better', lowest: 'Lower is better' },
  chart: (count: number, first: string, last: string): string =>
    `A chart of the last ${count} results, the first ${first} and the latest ${last}`,
  chartLater: 'A chart appears after the second game.',
  latest: 'Latest',
  name: 'Name',
  addName: 'Add a name',
  rename: 'Change the name',
};

const daily = {
  streak: 'Streak',
  longest: 'Longest',
  finished: 'Finished',
  unread: 'Your streak, and the days that you have finished, cannot be read just now.',
  today: 'Today',
  playAll: 'Play all five',
  playRest: 'Play the rest',
  begun: 'Begun: continue',
  share: (title: string): string => `Share the result in ${title}`,
  rescue: (date: string): string => `There is still time to save your streak: play ${date}`,
  takes: (minutes: number): string => `about ${minutes} min`,
  par: (result: string): string => `par ${result}`,
  summary: (done: number, of: number, atPar: number): string => `${done} of ${of} done, ${atPar} at par without hints`,
  needsPoints: 'With no points, it does not count for the day.',
  stamp: 'All five',
  shareDay: 'Share the day',
  asPicture: 'Share picture',
  asText: 'Share text',
  earlierMonth: 'Month before',
  laterMonth: 'Month after',
  dayName: (date: string, done: number, of: number, inTime: boolean): string =>
    `${date}: ${done} of ${of} done${inTime ? ', counts for the streak' : ''}`,
  rules: [
    'Everyone gets the same five boards on the same date. The puzzles grow harder from Monday to Sunday.',
    'Any one of them keeps your streak going, for as long as it is still that date somewhere on Earth. Earlier days stay open.',
    'All five earn a stamp. A star marks a result that makes par, without hints.',
    'Puzzles count your first try. Action games count your best.',
  ],
};

const pages = {
  noSuchPlace: (place: string): string => `There is no game or page called “${place.slice(0, 40)}”.`,
  sound: 'Sound',
  music: 'Music',
  off: 'Off',
  vibration: 'Vibration',
  cannotVibrate: 'This browser cannot vibrate.',
  leftHanded: 'Left-handed',
  leftHandedNote: 'Swaps the sides of the controls.',
  speed: 'Speed',
  speeds: { full: 'Full', slower: 'Slower', half: 'Half' },
  speedNote: 'For the games against the clock. A slower game is marked in the scores.',
  flickerGuard: 'Flicker guard',
  flickerGuardNote: 'Tones down the games whose pictures move fast, for anyone sensitive to flicker.',
  deadZone: 'Gamepad dead zone',
  deadZoneNote: 'Raise it if things move while you leave the stick alone.',
  theme: 'Theme',
  themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
  language: 'Language',
  everyGame: 'In every game',
  generalHelp: [
    'Put the phone away whenever you like. Your game is saved as you play, and waits for you.',
    'The button at the top right pauses, and leads to options, help and scores.',
    'Started a new game by mistake? The old one waits under Your games, in the same menu.',
  ],
  aboutGame: 'About this game',
  aboutApp:
    'Games from the floppy-disk years, remade for your phone. No account, no adverts, no tracking: nothing leaves this device.',
  unofficial: 'These are unofficial remakes. Their pictures, levels, tunes and sounds were all made for Diskbox.',
  licence: 'Free software under the MIT licence. Built with Preact, Hammer.js, idb-keyval, Valibot and Workbox.',
  installing: {
    why: 'On your home screen Diskbox fills the display, and starts with no network.',
    insecure:
      'This address does not start with https, so the browser will neither install Diskbox nor keep it for offline play. The games still work.',
    apple: {
      title: 'iPhone and iPad',
      steps: [
        'Tap Share: the square with an arrow, perhaps behind the ••• button.',
        'Choose Add to Home Screen.',
        'Tap Add.',
      ],
    },
    other: {
      title: 'Android and computers',
      steps: ['Open the browser’s menu.', 'Choose Install app, or Add to home screen.'],
    },
  },
  pasting: {
    why: 'Has somebody sent you a board or a level? Copy the link and open it here.',
    label: 'Link',
    fromClipboard: 'From the clipboard',
    clipboardRefused: 'The browser refused the clipboard. Paste the link into the box instead.',
    open: 'Open',
    refused: 'That is not a link to one of these games. Such a link has a part like “#/invaders”.',
  },
};

const licences = {
  title: 'Licences of the libraries',
  failed: 'The licences could not be loaded. Close this and open it again to retry.',
};

export const texts = { frame, challenge, keys, scores, daily, pages, licences };

export type Texts = typeof texts;
