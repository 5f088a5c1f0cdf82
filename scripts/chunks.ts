// Left alone, the bundler makes a file of every set of shared modules, and opening a game takes some 85 requests.
// These groups follow the folders, each of which imports only from those before it.
import type { Rolldown } from 'vite';

const SHARED_TEXT = /src\/(?:links|ui|ui\/teaching|shell)\/text\/(\w\w)\.ts$/;

const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // What the first screen shares with the workers.
  { name: 'base', test: /preload-helper|dynamic.import.helper|src\/i18n\/language\.ts/ },
  { name: 'first-screen', tags: ['$initial'], test: (id) => !id.includes('src/engine/') },
  // Workers load this one too, so nothing in it may need a document.
  {
    name: 'core',
    test: /valibot|src\/(lib|contract)\/|src\/i18n\/grammar|src\/engine\/(flashes|painting|sprites|surface)/,
  },
  { debugName: 'text', name: (id) => SHARED_TEXT.exec(id)?.[1] ?? null, test: SHARED_TEXT },
  { name: 'storage', test: /src\/storage\/(?!backup)|src\/input\/(listen|double-tap)/ },
  { name: 'records', test: /src\/shell\/home\/(notes|drive-sound)/ },
  { name: 'frame', test: /src\/(ui|input|audio|shell\/frame)\/(?!.*text\/\w\w\.ts$)/ },
];

export const codeSplitting = { groups: GROUPS };
