import type { Texts } from './en.ts';

export const texts: Texts = {
  lighting: 'Licht und Schatten',
  lightingNote: 'Braucht das scharfe Bild.',

  gyro: 'Zielen per Bewegung',
  gyroNote: 'Dreh das Handy, um zu zielen. Ziehen geht weiterhin.',
  gyroSpeed: 'Tempo der Bewegung',
  gyroRefused:
    'Dafür musst du den Zugriff auf die Bewegung erlauben. Schließe die App oder den Browser, dann wirst du neu gefragt.',
  gyroTurnedOff: 'Zielen per Bewegung ist aus, denn der Zugriff wurde abgelehnt.',
  gyroSilent: 'Dieses Gerät meldet keine Bewegung. Es hat keinen Drehsensor, oder der Browser sperrt ihn.',

  arrange: 'Tasten anordnen',
  layouts: { uprightLayout: 'Hochkant: zum Versetzen ziehen', sidewaysLayout: 'Quer: zum Versetzen ziehen' },
  stick: 'Stick',
  move: (name) => `Versetzen: ${name}`,
  size: 'Größe',
  opacity: 'Deckkraft',
  reset: 'Standard',
  done: 'Fertig',

  keep: 'Level behalten',
  kept: 'Liegt unter „Level bauen“',
};
