import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { codeSplitting } from './scripts/chunks.ts';
import { notices } from './scripts/notices.ts';
import { scopedName } from './scripts/scoped-name.ts';
import { sharedWorkers } from './scripts/shared-workers.ts';

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'; object-src 'none'";

const readJson = (file: string) => JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8'));

/** Only in a build: the development server injects styles of its own. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
};

export default defineConfig({
  base: './',
  define: {
    'import.meta.env.VERSION': JSON.stringify(process.env.DISKBOX_VERSION ?? readJson('package.json').version),
  },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox114'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting } },
  },
  css: { modules: { generateScopedName: scopedName } },
  server: { host: '127.0.0.1' },
  plugins: [
    contentSecurityPolicy,
    sharedWorkers(),
    notices(),
    VitePWA({
      manifest: readJson('manifest.webmanifest'),
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg}', 'icon-192.png', 'notices.txt'],
        // Routes are hashes, so the app has one page. A fallback would also answer for other pages under its path.
        navigateFallback: null,
        ignoreURLParametersMatching: [/^/],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
