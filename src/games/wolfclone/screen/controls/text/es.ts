import type { Texts } from './en.ts';

export const texts: Texts = {
  lighting: 'Luces y sombras',
  lightingNote: 'Necesita la imagen nítida.',

  gyro: 'Giroscopio',
  gyroNote: 'Gira el teléfono para apuntar. Arrastrar sigue funcionando.',
  gyroSpeed: 'Velocidad de giro',
  gyroRefused:
    'El giroscopio necesita tu permiso para leer el movimiento. Para que te lo pida otra vez, cierra y abre la app o el navegador.',
  gyroTurnedOff: 'Giroscopio desactivado: se denegó el permiso para leer el movimiento.',
  gyroSilent: 'Este dispositivo no detecta movimiento. No tiene giroscopio o el navegador lo bloquea.',

  arrange: 'Colocar los botones',
  layouts: { uprightLayout: 'Vertical: arrástralos', sidewaysLayout: 'Horizontal: arrástralos' },
  stick: 'Stick',
  move: (name) => `Mover: ${name}`,
  size: 'Tamaño',
  opacity: 'Opacidad',
  reset: 'Original',
  done: 'Listo',

  keep: 'Guardar nivel',
  kept: 'Guardado en «Crear nivel»',
};
