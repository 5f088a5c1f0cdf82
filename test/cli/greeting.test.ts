import { stripVTControlCharacters } from 'node:util';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { greeting } from '../../cli/greeting.js';
import { networkAddresses } from '../../cli/network.js';

const addresses = ['192.168.1.20', '10.0.0.7'];

/** The modules that half blocks draw on a dark ground, true for dark. */
function modulesIn(output: string): boolean[][] {
  const rows = output.split('\n').filter((row) => /^[█▀▄][█▀▄ ]+$/.test(row));
  return rows.flatMap((row) => ['▄ ', '▀ '].map((dark) => [...row].map((block) => dark.includes(block))));
}

test('on loopback the greeting gives the address, and says how to reach a phone', () => {
  expect(greeting({ port: 4173 })).toBe(
    'Diskbox is at http://127.0.0.1:4173/\nAdd --host to open it on a phone.\nPress Ctrl+C to stop.',
  );
});

test('on a network it gives every address, and says that installing needs HTTPS', () => {
  const output = greeting({ port: 8080, addresses });
  expect(output.match(/http:\S+/g)).toEqual(['127.0.0.1', ...addresses].map((address) => `http://${address}:8080/`));
  expect(output).toContain('Installing and offline play need HTTPS');
});

test('the QR code holds the first network address, within a full margin', () => {
  const { data, size } = encode('http://192.168.1.20:8080/', { border: 4 });
  expect(modulesIn(greeting({ port: 8080, addresses })).slice(0, size)).toEqual(data);
});

test('the code brings its own colours only to a terminal that has them', () => {
  const coloured = greeting({ port: 8080, addresses, colour: true });
  expect(coloured).toContain('\x1b[97;40m█');
  expect(stripVTControlCharacters(coloured)).toBe(greeting({ port: 8080, addresses }));
});

test('with no network it says so, and shows no code', () => {
  const output = greeting({ port: 8080, addresses: [] });
  expect(output).toContain('This computer is on no network');
  expect(modulesIn(output)).toEqual([]);
});

test('the address that a phone can reach comes first', () => {
  const v4 = (address: string, internal = false) => ({ address, family: 'IPv4', internal });
  const interfaces = {
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    eth0: [v4('169.254.3.4')],
    wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
  };
  expect(networkAddresses(interfaces)).toEqual(['192.168.1.20', '172.17.0.1', '169.254.3.4']);
});
