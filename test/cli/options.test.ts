import { expect, test } from 'vitest';
import { readOptions } from '../../cli/options.js';

const read = (line: string) => readOptions(line.split(' ').filter(Boolean));

test.each([
  ['', {}],
  ['--port 8080', { port: 8080 }],
  ['--port=65535 --host', { port: 65535, host: true }],
  ['-h', { help: true }],
  ['-v --', { version: true }],
])('"diskbox %s" is understood', (line, changes) => {
  expect(read(line)).toEqual({ port: 4173, host: false, help: false, version: false, ...changes });
});

test.each(['eighty', '65536', '-1', '80.5', '0x50', '1e3', '--host'])('the port %s is refused', (port) => {
  expect(() => read(`--port ${port}`)).toThrow(`--port needs a whole number from 0 to 65535, not "${port}".`);
});

test.each([
  ['--port', '--port needs a whole number from 0 to 65535.'],
  ['--port=', '--port needs a whole number from 0 to 65535, not "".'],
  ['--prot 80', 'Unknown option "--prot".'],
  ['-x', 'Unknown option "-x".'],
  ['--constructor', 'Unknown option "--constructor".'],
  ['--host=false', '--host takes no value.'],
  ['--host everywhere', 'Unexpected argument "everywhere".'],
])('"diskbox %s" is refused', (line, message) => {
  expect(() => read(line)).toThrow(message);
});
