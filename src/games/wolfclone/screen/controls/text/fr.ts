import type { Texts } from './en.ts';

export const texts: Texts = {
  lighting: 'Ombre et lumière',
  lightingNote: 'Demande l’image nette.',

  gyro: 'Visée au gyroscope',
  gyroNote: 'Tourne le téléphone pour viser. Glisser marche toujours.',
  gyroSpeed: 'Vitesse du gyro',
  gyroRefused:
    'Il faut autoriser l’accès aux mouvements. Pour revoir la demande, ferme puis rouvre l’appli ou le navigateur.',
  gyroTurnedOff: 'La visée au gyroscope est coupée, car l’accès aux mouvements a été refusé.',
  gyroSilent: 'Cet appareil ne signale aucun mouvement. Il n’a pas de gyroscope, ou le navigateur le bloque.',

  arrange: 'Placer les boutons',
  layouts: { uprightLayout: 'Portrait : glisse pour placer', sidewaysLayout: 'Paysage : glisse pour placer' },
  stick: 'Stick',
  move: (name) => `Déplacer : ${name}`,
  size: 'Taille',
  opacity: 'Opacité',
  reset: 'Rétablir',
  done: 'OK',

  keep: 'Garder ce niveau',
  kept: 'Dans « Créer un niveau »',
};
