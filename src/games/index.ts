import { type Listing, listed } from '../contract/listing.ts';
import antimatterLabel from './antimatter/view/label.svg';
import atominoLabel from './atomino/view/label.svg';
import invadersLabel from './invaders/view/label.svg';
import wbrainLabel from './wbrain/view/label.svg';
import wolfcloneLabel from './wolfclone/view/label.svg';

/** The disks in the box. This file is part of the first screen, so it holds no more than their labels. */
export const GAMES: readonly Listing[] = [
  listed({
    id: 'invaders',
    title: 'Desk Invaders',
    plastic: '#3a3f8f',
    label: invadersLabel,
    boards: 5,
    load: () => import('./invaders/disk.ts'),
    loadText: async () => (await import('./invaders/text/index.ts')).invadersText,
    daily: async (day) => (await import('./invaders/setup/starts.ts')).daily(day),
  }),
  listed({
    id: 'antimatter',
    title: 'AntiMatter',
    plastic: '#23262f',
    label: antimatterLabel,
    boards: 48,
    load: () => import('./antimatter/disk.ts'),
    loadText: async () => (await import('./antimatter/text/index.ts')).antimatterText,
    daily: async (day) => (await import('./antimatter/setup/starts.ts')).daily(day),
  }),
  listed({
    id: 'wbrain',
    title: 'WBrain',
    plastic: '#4f9f8d',
    label: wbrainLabel,
    boards: 48,
    load: () => import('./wbrain/disk.ts'),
    loadText: async () => (await import('./wbrain/text/index.ts')).wbrainText,
    daily: async (day) => (await import('./wbrain/setup/starts.ts')).daily(day),
  }),
  listed({
    id: 'atomino',
    title: 'Atomino',
    plastic: '#d9962b',
    label: atominoLabel,
    boards: 75,
    load: () => import('./atomino/disk.ts'),
    loadText: async () => (await import('./atomino/text/index.ts')).atominoText,
    daily: async (day) => (await import('./atomino/setup/starts.ts')).daily(day),
  }),
  listed({
    id: 'wolfclone',
    title: 'WolfClone',
    plastic: '#3d4752',
    label: wolfcloneLabel,
    boards: 9,
    load: () => import('./wolfclone/disk.ts'),
    loadText: async () => (await import('./wolfclone/text/index.ts')).wolfcloneText,
    daily: async (day) => (await import('./wolfclone/overtime/daily.ts')).daily(day),
  }),
];
