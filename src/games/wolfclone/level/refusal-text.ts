import type { Words } from '../../../i18n/language.ts';
import type { LinkRefusal } from './pack.ts';

const BYTES_PER_MEGABYTE = 1_000_000;
/** The paths whose limit counts characters, where any other counts the entries of a list. */
const TEXT_PATH = /^rows\[|(name|text|message|en|de)$/;

/** Says why a file, or the `map` of a link, was not opened. */
export function refusalWords(refusal: LinkRefusal, source: 'file' | 'link'): Words {
  const en = source === 'file' ? 'This file' : 'The “map” in this link';
  const de = source === 'file' ? 'Diese Datei' : 'Der Teil „map“ in diesem Link';
  return {
    en: `${en} cannot be opened. ${inEnglish(refusal)}`,
    de: `${de} lässt sich nicht öffnen. ${inGerman(refusal)}`,
  };
}

function inEnglish(refusal: LinkRefusal): string {
  switch (refusal.cause) {
    case 'cut-off':
      return `It is cut off after ${refusal.length} of ${refusal.wanted} characters. Ask for the whole link, or the file.`;
    case 'damaged':
      return 'It was damaged on the way. Ask for the link again, or for the file.';
    case 'too-large':
      return `A level may be ${refusal.limit / BYTES_PER_MEGABYTE} MB at most.`;
    case 'not-json':
      return `It is cut off, or is not valid JSON${refusal.line === undefined ? '' : ` at line ${refusal.line}`}.`;
    case 'not-a-level':
      return 'It is not a WolfClone level.';
    case 'newer-version':
      return `It is in version ${refusal.version} of the format. Update Diskbox to open it.`;
    case 'missing':
      return `${refusal.path} is missing.`;
    case 'unknown-field':
      return `${refusal.path} is not a field of a level.`;
    case 'too-many':
      return `${refusal.path} may have ${refusal.limit} ${TEXT_PATH.test(refusal.path) ? 'characters' : 'entries'} at most.`;
    case 'unknown-name':
      return `${refusal.path} has the unknown name ${refusal.found}.`;
    case 'bad-value':
      return `${refusal.path} cannot be ${refusal.found}.`;
    case 'uneven-row':
      return `${refusal.path} is ${refusal.length} blocks long, but the first row is ${refusal.width}.`;
    case 'unknown-block':
      return `The block “${refusal.symbol}” at column ${refusal.x}, row ${refusal.y} (${refusal.path}) is not in the legend.`;
    case 'outside':
      return `${refusal.path} lies outside the level, at column ${refusal.x}, row ${refusal.y}.`;
  }
}

function inGerman(refusal: LinkRefusal): string {
  switch (refusal.cause) {
    case 'cut-off':
      return `Nach ${refusal.length} von ${refusal.wanted} Zeichen fehlt der Rest. Lass dir den ganzen Link oder die Datei schicken.`;
    case 'damaged':
      return 'Er wurde unterwegs beschädigt. Lass dir den Link noch einmal schicken, oder die Datei.';
    case 'too-large':
      return `Ein Level darf höchstens ${refusal.limit / BYTES_PER_MEGABYTE} MB groß sein.`;
    case 'not-json':
      return `Der Inhalt ist abgeschnitten oder${refusal.line === undefined ? '' : ` in Zeile ${refusal.line}`} kein gültiges JSON.`;
    case 'not-a-level':
      return 'Das ist kein WolfClone-Level.';
    case 'newer-version':
      return `Das Level nutzt Version ${refusal.version} des Formats. Bitte aktualisiere Diskbox.`;
    case 'missing':
      return `${refusal.path} fehlt.`;
    case 'unknown-field':
      return `Ein Level hat kein Feld ${refusal.path}.`;
    case 'too-many':
      return `${refusal.path} darf höchstens ${refusal.limit} ${TEXT_PATH.test(refusal.path) ? 'Zeichen' : 'Einträge'} haben.`;
    case 'unknown-name':
      return `${refusal.path} hat den unbekannten Namen ${refusal.found}.`;
    case 'bad-value':
      return `${refusal.path} darf nicht ${refusal.found} sein.`;
    case 'uneven-row':
      return `${refusal.path} ist ${refusal.length} Blöcke lang, die erste Zeile aber ${refusal.width}.`;
    case 'unknown-block':
      return `Der Block „${refusal.symbol}“ in Spalte ${refusal.x}, Zeile ${refusal.y} (${refusal.path}) fehlt in der Legende.`;
    case 'outside':
      return `${refusal.path} liegt außerhalb des Levels, in Spalte ${refusal.x}, Zeile ${refusal.y}.`;
  }
}
