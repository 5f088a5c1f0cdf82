/** Chromium also calls itself AppleWebKit, but has stayed at 537. */
const WEBKIT_ON_LINUX = /Linux.*AppleWebKit\/6\d\d/;

/** WebKitGTK crashes the page now and then while a worker draws on the GPU. A canvas meant for reading stays off it. */
export function canvasSettings(userAgent: string = navigator.userAgent): { willReadFrequently?: true } {
  return WEBKIT_ON_LINUX.test(userAgent) ? { willReadFrequently: true } : {};
}
