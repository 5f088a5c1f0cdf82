import { pluralIn } from '../../../i18n/grammar.ts';
import { DEEPEST_NESTING, LARGEST_BACKUP_MB } from '../../../storage/backup-file.ts';

const plural = pluralIn('en');

export const texts = {
  title: 'Your data',
  why: 'Everything stays on this device. A backup takes it to a new phone, or from Safari to the installed app.',
  export: 'Export a backup',
  exporting: 'Making the backup…',
  notExported: 'No backup was made, as it would not have been whole.',
  tooMuch: `Your data is more than the ${LARGEST_BACKUP_MB} MB that a backup can hold. Save some of your levels as files, and delete them here.`,
  import: 'Import a backup',
  reading: 'Reading the backup…',
  writing: 'Importing…',
  willAdd: 'This backup brings:',
  kinds: {
    preferences: () => 'Settings',
    options: () => 'options',
    progress: () => 'progress',
    stars: () => 'stars',
    scores: (count: number): string => `${count} ${plural(count, { one: 'score', other: 'scores' })}`,
    results: () => 'statistics',
    dailies: () => 'daily challenges',
    saves: (count: number): string =>
      `${count} ${plural(count, { one: 'game in progress', other: 'games in progress' })}`,
    levels: (count: number): string =>
      `${count} ${plural(count, { one: 'level of your own', other: 'levels of your own' })}`,
  },
  howMerged: 'Settings that you have changed here stay. Games in progress join those in Your games.',
  levelsKept: 'No level is replaced. If one differs from yours, you get both.',
  nothingNew: 'Everything in this backup is here already.',
  importConfirm: 'Import',
  imported: 'Backup imported.',
  faults: {
    'too-large': `This file is larger than ${LARGEST_BACKUP_MB} MB, the limit for a backup.`,
    empty: 'This file is empty.',
    foreign: 'This file is not a Diskbox backup.',
    unreadable: 'This file could not be read. Choose it again.',
    garbled: 'This backup is garbled and cannot be read.',
    newer: 'Some of this data comes from a newer Diskbox. Update the app first.',
    'not-read': 'Your data cannot be read: storage is blocked. Close any other Diskbox tab, and try again.',
    'not-written': 'The backup could not be stored: storage is full or blocked.',
  },
  lineFaults: {
    'cut-off': (line: number): string => `This backup is cut off at line ${line}: its end is missing.`,
    syntax: (line: number): string => `This backup is not valid JSON at line ${line}.`,
    'too-deep': (line: number): string => `This backup is nested too deeply at line ${line}.`,
  },
  partFaults: {
    damaged: (key: string): string => `The part “${key}” of this backup is damaged.`,
    'too-deep': (key: string): string => `The part “${key}” is nested too deeply: more than ${DEEPEST_NESTING} levels.`,
  },
  nothingChanged: 'Nothing has been changed.',
  persistence: {
    granted: 'The browser has promised to keep your data, also when space runs short.',
    notGranted: 'The browser has not promised to keep your data: it may clear it when space runs short.',
    declined: 'The browser would not promise to keep your data. Installing the app usually helps.',
  },
  askToKeep: 'Ask it to keep my data',
  setAside: (count: number): string =>
    `${count} ${plural(count, { one: 'record was', other: 'records were' })} unreadable and set aside.`,
  setAsideUnread: 'Whether any unreadable data was set aside cannot be told: storage is blocked.',
  exportSetAside: 'Export unreadable data',
  erase: 'Erase all data',
  eraseTitle: 'Erase all data?',
  eraseWarning:
    'This removes every score, game in progress, level and setting from this device. Only a backup can bring them back.',
  eraseConfirm: 'Erase',
  notErased: 'Nothing could be erased: storage is blocked.',
  cancel: 'Cancel',
};

export type Texts = typeof texts;
