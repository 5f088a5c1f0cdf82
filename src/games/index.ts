import type { Listing } from '../ui/disk.ts';
import antimatterLabel from './antimatter/label.svg';
import atominoLabel from './atomino/label.svg';
import invadersLabel from './invaders/label.svg';
import wbrainLabel from './wbrain/label.svg';
import wolfcloneLabel from './wolfclone/label.svg';

/** The disks in the box. This file is part of the first screen, so it holds no more than their labels. */
export const GAMES: readonly Listing[] = [
  {
    id: 'invaders',
    title: 'Desk Invaders',
    tagline: { en: 'Defend the desk', de: 'Rette den Tisch' },
    plastic: '#3a3f8f',
    label: invadersLabel,
    hasDaily: true,
    load: () => import('./invaders/disk.ts'),
    loadText: async () => (await import('./invaders/text.ts')).invadersText,
  },
  {
    id: 'antimatter',
    title: 'AntiMatter',
    tagline: { en: 'Find the atoms', de: 'Finde die Atome' },
    plastic: '#23262f',
    label: antimatterLabel,
    hasDaily: true,
    load: () => import('./antimatter/disk.ts'),
    loadText: async () => (await import('./antimatter/text.ts')).antimatterText,
  },
  {
    id: 'wbrain',
    title: 'WBrain',
    tagline: { en: 'Find the order', de: 'Der Reihe nach' },
    plastic: '#4f9f8d',
    label: wbrainLabel,
    hasDaily: true,
    load: () => import('./wbrain/disk.ts'),
    loadText: async () => (await import('./wbrain/text.ts')).wbrainText,
  },
  {
    id: 'atomino',
    title: 'Atomino',
    tagline: { en: 'Build molecules', de: 'Baue Moleküle' },
    plastic: '#d9962b',
    label: atominoLabel,
    hasDaily: true,
    load: () => import('./atomino/disk.ts'),
    loadText: async () => (await import('./atomino/text.ts')).atominoText,
  },
  {
    id: 'wolfclone',
    title: 'WolfClone',
    tagline: { en: 'The night shift', de: 'Die Nachtschicht' },
    plastic: '#3d4752',
    label: wolfcloneLabel,
    hasDaily: false,
    load: () => import('./wolfclone/disk.ts'),
    loadText: async () => (await import('./wolfclone/text.ts')).wolfcloneText,
  },
];
