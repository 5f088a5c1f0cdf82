import { preview } from 'vite';

/** Serves a built app on a free loopback port, under a sub-path as a static host might. */
export async function serve(folder = 'dist', base = '/games/diskbox/') {
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    appType: 'mpa',
    base,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0, headers: { 'cache-control': 'no-store' } },
  });
  return { url: server.resolvedUrls.local[0], stop: () => server.close() };
}
