// Left alone, the bundler makes a file of every set of shared modules, and opening a game takes some 85 requests.
// These groups follow the folders. Each also takes what it imports, unless an earlier group has that.
import { fileURLToPath } from 'node:url';
import { normalizePath, type Rolldown } from 'vite';

const PROJECT = normalizePath(fileURLToPath(new URL('..', import.meta.url)));
const SHARED_TEXT = /^src\/(?:links|ui|ui\/teaching|shell)\/text\/(\w\w)\.ts$/;

/** The folders above the project may have any names. */
function inProject(id: string): string {
  return id.replace(PROJECT, '');
}

function group(name: string, paths: RegExp): Rolldown.CodeSplittingGroup {
  return { name, test: (id) => paths.test(inProject(id)) };
}

const groups: Rolldown.CodeSplittingGroup[] = [
  // What the first screen shares with the workers.
  group('base', /preload-helper|dynamic.import.helper|^src\/i18n\/language\.ts/),
  { ...group('first-screen', /^(?!src\/engine\/)/), tags: ['$initial'] },
  // Workers load this one too, so nothing in it may need a document.
  group(
    'core',
    /node_modules\/valibot|^src\/(lib\/|contract\/|i18n\/grammar|engine\/(flashes|painting|sprites|surface))/,
  ),
  { debugName: 'text', name: (id) => SHARED_TEXT.exec(inProject(id))?.[1] ?? null },
  group('storage', /^src\/(storage\/(?!backup)|input\/(listen|double-tap))/),
  group('records', /^src\/shell\/home\/(notes|drive-sound)/),
  group('frame', /^src\/(ui|input|audio|shell\/frame)\/(?!.*text\/\w\w\.ts$)/),
];

export const codeSplitting = { groups };
