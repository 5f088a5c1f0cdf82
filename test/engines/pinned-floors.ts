import { build } from 'vite';

type Run = (script: () => unknown) => Promise<unknown>;

/** Bundles the generator, and has a browser make the pinned floors with it. */
export async function pinsInPage(run: Run): Promise<unknown> {
  const entry = 'test/games/wolfclone/generator/pins.ts';
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'pins' } },
  });
  return run(new Function(`${output[0].code}; return pins.printFloors();`));
}
