import { once } from 'node:events';
import { rmSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer, whyNotListening } from '../../cli/server.js';
import { readSite } from '../../cli/site.js';
import { folderOf } from './support.ts';

const HOME = '<h1>Diskbox</h1>';
const SECRET = 'not for the network';
const FOR_GOOD = 'public, max-age=31536000, immutable';

const FILES = [
  ['index.html', 'text/html; charset=utf-8', 'no-cache'],
  ['sw.js', 'text/javascript; charset=utf-8', 'no-cache'],
  ['manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['notices.txt', 'text/plain; charset=utf-8', 'no-cache'],
  ['icon-192.png', 'image/png', 'no-cache'],
  ['screenshots/home.webp', 'image/webp', 'no-cache'],
  ['of.no-known-kind', 'application/octet-stream', 'no-cache'],
  ['assets/index-Ab12.js', 'text/javascript; charset=utf-8', FOR_GOOD],
  ['assets/index-Ab12.css', 'text/css; charset=utf-8', FOR_GOOD],
  ['assets/label-Ab12.svg', 'image/svg+xml', FOR_GOOD],
];

/** A small app, with secrets beside it, hidden in it, and linked from it. */
async function served(home = HOME) {
  const folder = folderOf({
    ...Object.fromEntries(FILES.map(([path]) => [`dist/${path}`, `© ${path}`])),
    'dist/index.html': home,
    'dist/two wörds.txt': 'escaped',
    'dist/.env': SECRET,
    'dist/.git/config': SECRET,
    'dist/assets/.hidden.js': SECRET,
    'dist-private/secret.txt': SECRET,
    'secret.txt': SECRET,
  });
  symlinkSync(join(folder, 'secret.txt'), join(folder, 'dist/link.txt'));
  symlinkSync(join(folder, 'dist-private'), join(folder, 'dist/linked'));
  const { server, port } = await startServer(readSite(join(folder, 'dist')), { port: 0, host: false });
  onTestFinished(() => void server.close());

  /** Unlike fetch, this sends the path as it is written. */
  async function ask(path: string, options = {}) {
    const [response] = await once(request({ host: '127.0.0.1', port, path, ...options }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const sendRaw = (bytes: string) => text(connect(port, '127.0.0.1').end(bytes));
  return { server, folder, ask, sendRaw };
}

describe('the server', () => {
  test('listens on loopback unless asked', async () => {
    expect((await served()).server.address()).toMatchObject({ address: '127.0.0.1' });
  });

  test.each(FILES)('gives %s as %s, cached as "%s"', async (path, type, caching) => {
    const { ask } = await served(`© ${path}`);
    expect(await ask(`/${path}`)).toMatchObject({
      status: 200,
      body: `© ${path}`,
      headers: { 'content-type': type, 'cache-control': caching, 'x-content-type-options': 'nosniff' },
    });
  });

  test('gives the home page at the root, ignores a query, and reads escapes', async () => {
    const { ask } = await served();
    expect(await ask('/')).toMatchObject({ body: HOME, headers: { 'cache-control': 'no-cache' } });
    expect((await ask('/?from=100%')).body).toBe(HOME);
    expect((await ask('/two%20w%C3%B6rds.txt')).body).toBe('escaped');
  });

  test('answers a request that gives the whole address', async () => {
    const { ask, server } = await served();
    const origin = `http://127.0.0.1:${server.address().port}`;
    expect(await ask(origin)).toMatchObject({ status: 200, body: HOME });
    expect((await ask(`${origin}/two%20w%C3%B6rds.txt?from=100%`)).body).toBe('escaped');
    expect((await ask(`${origin}/assets/index-Ab12.js`)).headers['cache-control']).toBe(FOR_GOOD);
    expect((await ask(`${origin}/../secret.txt`)).status).toBe(404);
  });

  test('answers HEAD with the headers alone', async () => {
    const answer = await (await served()).sendRaw('HEAD / HTTP/1.0\r\n\r\n');
    expect(answer).toContain(`Content-Length: ${HOME.length}\r\n`);
    expect(answer).toMatch(/^HTTP\/1.1 200 .*\r\n\r\n$/s);
  });

  test('confirms a cached file, but not against a new version of the same size', async () => {
    const { ask } = await served();
    const { etag } = (await ask('/')).headers;
    for (const tags of [etag, `W/${etag}`, `"other", ${etag}`, '*']) {
      expect(await ask('/', { headers: { 'if-none-match': tags } })).toMatchObject({ status: 304, headers: { etag } });
    }
    const next = await served(HOME.toUpperCase());
    expect((await next.ask('/', { headers: { 'if-none-match': etag } })).body).toBe(HOME.toUpperCase());
  });

  test('goes on serving while the folder is being rebuilt', async () => {
    const { ask, folder } = await served();
    rmSync(join(folder, 'dist'), { recursive: true });
    expect((await ask('/')).body).toBe(HOME);
  });
});

describe('the server refuses', () => {
  test.each([
    '/assets/gone-Ab12.js',
    '/assets',
    '/assets/',
    '/../secret.txt',
    '/assets/../../secret.txt',
    '/../dist-private/secret.txt',
    '/%2e%2e/secret.txt',
    '/%2e%2e%2fsecret.txt',
    '/%252e%252e/secret.txt',
    '/..\\secret.txt',
    '/..%5csecret.txt',
    '/index.html%00.png',
    '/link.txt',
    '/linked/secret.txt',
    '/.env',
    '/%2eenv',
    '/.git/config',
    '/assets/.hidden.js',
    '//',
  ])('%s, and lets no cache keep that answer', async (path) => {
    const answer = await (await served()).ask(path);
    expect(answer).toMatchObject({ status: 404, body: 'Not Found\n', headers: { 'cache-control': 'no-store' } });
  });

  test('an absolute path', async () => {
    const { ask, folder } = await served();
    expect((await ask(`/${encodeURI(join(folder, 'secret.txt'))}`)).status).toBe(404);
  });

  test.each(['/%', '/%zz', '/%E0%A4%A', '/%c0%ae%c0%ae/secret.txt'])('the malformed escape in %s', async (path) => {
    expect((await (await served()).ask(path)).status).toBe(400);
  });

  test.each(['POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE'])('%s', async (method) => {
    const answer = await (await served()).ask('/', { method });
    expect(answer).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
  });

  test('any mix of such tricks', async () => {
    const { ask } = await served();
    const piece = fc.constantFrom(...'/ / .. . %2e %2f \\ %5c %00 % ? # assets linked dist-private'.split(' '));
    const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
      const { status, body } = await ask(`/${pieces.join('')}/secret.txt`);
      expect(status).toBeLessThan(500);
      expect(body).not.toContain(SECRET);
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

test.each([
  ['what is not HTTP', '\x16\x03\x01\x00\x00', 400],
  ['a raw NUL', 'GET /\0 HTTP/1.0\r\n\r\n', 400],
  ['an endless path', `GET /${'a'.repeat(20_000)} HTTP/1.0\r\n\r\n`, 431],
  ['a target that is no path', 'GET * HTTP/1.0\r\n\r\n', 404],
  ['a backward range', 'GET / HTTP/1.0\r\nRange: bytes=9-2\r\n\r\n', 200],
])('the server outlives %s', async (_, bytes, status) => {
  const { ask, sendRaw } = await served();
  expect(await sendRaw(bytes)).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
  expect((await ask('/')).body).toBe(HOME);
});

// No port is forbidden on every system and to every user, so these errors are made by hand.
test.each([
  ['EACCES', 'You are not allowed to use port 80. Choose another, above 1023, with --port.'],
  ['EMFILE', 'Cannot listen on port 80: listen EMFILE'],
])('%s from listening is explained', (code, message) => {
  expect(whyNotListening(Object.assign(new Error(`listen ${code}`), { code }), 80)).toBe(message);
});
