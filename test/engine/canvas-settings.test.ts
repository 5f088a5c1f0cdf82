import { expect, test } from 'vitest';
import { canvasSettings } from '../../src/engine/surface.ts';

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/60.5';
const CHROMIUM = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0';

test.each([
  `Mozilla/5.0 (X11; Linux x86_64) ${WEBKIT} Safari/605.1.15`,
  `Mozilla/5.0 (Linux; like Android 4.4) ${WEBKIT} Mobile Safari/605.1.15`,
])('WebKit on Linux draws in software: %s', (userAgent) => {
  expect(canvasSettings(userAgent)).toEqual({ willReadFrequently: true });
});

test.each([
  `Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) ${WEBKIT} Mobile/15E148 Safari/604.1`,
  `Mozilla/5.0 (Linux; Android 10; K) ${CHROMIUM} Mobile Safari/537.36`,
  `Mozilla/5.0 (X11; Linux x86_64) ${CHROMIUM} Safari/537.36`,
  'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
])('every other browser keeps its own choice: %s', (userAgent) => {
  expect(canvasSettings(userAgent)).toEqual({});
});
