import type { Listing } from '../ui/disk.ts';
import invadersLabel from './invaders/label.svg';

/** The disks in the box. This file is part of the first screen, so it holds no more than their labels. */
export const GAMES: readonly Listing[] = [
  {
    id: 'invaders',
    title: 'Desk Invaders',
    tagline: { en: 'Defend the desk', de: 'Rette den Tisch' },
    plastic: '#3a3f8f',
    label: invadersLabel,
    load: () => import('./invaders/disk.ts'),
  },
];
