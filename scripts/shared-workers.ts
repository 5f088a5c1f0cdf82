// Builds the workers as entries of the app, so that what they share with the page, such as art and rules, is one file.
// Vite would make each a build of its own, with a copy of all that.
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_URL = /(?<=new Worker\()new URL\('([^']+)', import\.meta\.url\)/;
/** Only these modules of a worker load others lazily. */
const WORKER_ENTRIES = '/engine/entries/';

export function sharedWorkers(): Plugin {
  const workerFiles = new Set<string>();
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        // Preloading needs a document.
        modulePreload: { resolveDependencies: (_file, files, { hostId }) => (workerFiles.has(hostId) ? [] : files) },
      },
    }),
    transform: {
      filter: { code: 'new Worker(' },
      handler(code, importer): string {
        return code.replace(WORKER_URL, (_url, path) => {
          const chunk = this.emitFile({ type: 'chunk', id: join(dirname(importer), path) });
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
      },
    },
    generateBundle(_options, bundle): void {
      for (const file of Object.values(bundle)) {
        const isOfWorker = file.type === 'chunk' && file.moduleIds.some((id) => id.includes(WORKER_ENTRIES));
        if (isOfWorker) workerFiles.add(file.fileName);
      }
    },
  };
}
