import { build } from 'vite';

type Run = (script: (code: string) => unknown, code: string) => Promise<unknown>;

/** Bundles the generator, and has a browser make the pinned floors with it. The app's own pages allow no such script. */
export async function pinsInPage(run: Run): Promise<unknown> {
  const entry = 'test/games/wolfclone/generator/pins.ts';
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'pins' } },
  });
  return run((code) => new Function(`${code}; return pins.printFloors();`)(), output[0].code);
}
