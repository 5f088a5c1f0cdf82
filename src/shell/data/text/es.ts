import { pluralIn } from '../../../i18n/grammar.ts';
import { DEEPEST_NESTING, LARGEST_BACKUP_MB } from '../../../storage/backup-file.ts';
import type { Texts } from './en.ts';

const plural = pluralIn('es');

export const texts: Texts = {
  title: 'Tus datos',
  why: 'Todo se queda en este dispositivo. Una copia de seguridad lo lleva a otro teléfono, o de Safari a la app instalada.',
  export: 'Exportar una copia',
  exporting: 'Creando la copia…',
  notExported: 'No se creó la copia, porque habría quedado incompleta.',
  tooMuch: `Tus datos superan los ${LARGEST_BACKUP_MB} MB que caben en una copia. Guarda algunos de tus niveles como archivos y bórralos de aquí.`,
  import: 'Importar una copia',
  reading: 'Leyendo la copia…',
  writing: 'Importando…',
  willAdd: 'Esta copia trae:',
  kinds: {
    preferences: () => 'Ajustes',
    options: () => 'opciones',
    progress: () => 'progreso',
    stars: () => 'estrellas',
    scores: (count) => `${count} ${plural(count, { one: 'récord', other: 'récords' })}`,
    results: () => 'estadísticas',
    dailies: () => 'retos diarios',
    saves: (count) => `${count} ${plural(count, { one: 'partida en curso', other: 'partidas en curso' })}`,
    levels: (count) => `${count} ${plural(count, { one: 'nivel propio', other: 'niveles propios' })}`,
  },
  howMerged: 'Los ajustes que cambiaste aquí se mantienen. Las partidas en curso se suman a «Tus partidas».',
  levelsKept: 'No se reemplaza ningún nivel. Si alguno es distinto del tuyo, tendrás los dos.',
  nothingNew: 'Todo lo de esta copia ya está aquí.',
  importConfirm: 'Importar',
  imported: 'Copia importada.',
  faults: {
    'too-large': `Este archivo supera los ${LARGEST_BACKUP_MB} MB, el límite de una copia.`,
    empty: 'Este archivo está vacío.',
    foreign: 'Este archivo no es una copia de seguridad de Diskbox.',
    unreadable: 'No se pudo leer este archivo. Elígelo de nuevo.',
    garbled: 'Esta copia está corrupta y no se puede leer.',
    newer: 'Parte de estos datos viene de un Diskbox más reciente. Actualiza primero la app.',
    'not-read':
      'No se pueden leer tus datos: el almacenamiento está bloqueado. Cierra las demás pestañas de Diskbox y vuelve a intentarlo.',
    'not-written': 'No se pudo guardar la copia: almacenamiento lleno o bloqueado.',
  },
  lineFaults: {
    'cut-off': (line) => `Esta copia se corta en la línea ${line}: le falta el final.`,
    syntax: (line) => `Esta copia no es JSON válido en la línea ${line}.`,
    'too-deep': (line) => `Esta copia tiene demasiado anidamiento en la línea ${line}.`,
  },
  partFaults: {
    damaged: (key) => `La parte «${key}» de esta copia está dañada.`,
    'too-deep': (key) => `La parte «${key}» tiene demasiado anidamiento: más de ${DEEPEST_NESTING} niveles.`,
  },
  nothingChanged: 'No se ha cambiado nada.',
  persistence: {
    granted: 'El navegador se compromete a conservar tus datos aunque falte espacio.',
    notGranted: 'El navegador no se ha comprometido a conservar tus datos: puede borrarlos si falta espacio.',
    declined: 'El navegador no quiso comprometerse a conservar tus datos. Instalar la app suele ayudar.',
  },
  askToKeep: 'Pedir que los conserve',
  setAside: (count) =>
    plural(count, {
      one: `Se apartó ${count} registro ilegible.`,
      other: `Se apartaron ${count} registros ilegibles.`,
    }),
  setAsideUnread: 'No se puede saber si se apartaron datos ilegibles: el almacenamiento está bloqueado.',
  exportSetAside: 'Exportar datos ilegibles',
  erase: 'Borrar todo',
  eraseTitle: '¿Borrar todo?',
  eraseWarning:
    'Se borrarán de este dispositivo todos los récords, partidas en curso, niveles y ajustes. Solo podrás recuperarlos con una copia de seguridad.',
  eraseConfirm: 'Borrar',
  notErased: 'No se pudo borrar nada: el almacenamiento está bloqueado.',
  cancel: 'Cancelar',
};
