import { pluralIn } from '../../../i18n/grammar.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('es');

export const texts: Texts = {
  home: 'Inicio',
  back: 'Volver',
  games: 'Juegos',
  best: 'Récord',
  resume: 'Seguir',
  daily: 'Reto diario',
  doneToday: (done, of) => `Hoy, ${done} de ${of}`,
  dailyInvitation: 'Cinco retos nuevos cada día',
  streak: (days) => `Racha: ${days} ${plural(days, { one: 'día', other: 'días' })}`,
  scores: 'Récords',
  settings: 'Ajustes',
  help: 'Ayuda',
  about: 'Info',
  paste: 'Pegar enlace',
  makeLevel: 'Crear nivel',
  forWolfClone: 'de WolfClone',
  stars: (earned, most) => `${earned} de ${most} estrellas`,
  install: 'Instalar',
  offline: {
    preparing: 'Preparando el uso sin conexión…',
    ready: 'Puedes jugar sin conexión',
    insecure: 'Para instalar y jugar sin conexión se necesita https.',
    unavailable: 'Aquí no se puede jugar sin conexión.',
  },
  broken: 'Algo salió mal. Al reiniciar volverás a lo último que se guardó.',
  restart: 'Reiniciar',
  dismiss: 'Ocultar',
  notSaving: 'No se está guardando nada: almacenamiento lleno o bloqueado.',
  notReading: 'No se está guardando nada ni se pueden leer tus datos: almacenamiento bloqueado.',
  erased: 'Se han borrado todos los datos de este dispositivo.',
  outdated: 'Hay datos de un Diskbox más reciente. Actualiza la app para usarlos.',
  setAside: 'Algunos datos guardados eran ilegibles y se han apartado. Mira en «Ajustes».',
  taglines: {
    invaders: 'Salva tu mesa',
    antimatter: 'Busca átomos',
    wbrain: 'Halla el orden',
    atomino: 'Crea moléculas',
    wolfclone: 'Turno de noche',
  },
};
