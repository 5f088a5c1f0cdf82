// Functions that run inside the page, whichever browser drives it. Each must stand alone.

export async function readRecords() {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const opening = indexedDB.open('diskbox');
  opening.onupgradeneeded = () => opening.result.createObjectStore('records');
  const database = await done(opening);
  const store = database.transaction('records').objectStore('records');
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** A fingerprint of what the canvas shows, and how many colours are in it. */
export function readPicture() {
  const canvas = document.querySelector('canvas');
  const copy = new OffscreenCanvas(128, 128).getContext('2d') as OffscreenCanvasRenderingContext2D;
  if (canvas) copy.drawImage(canvas, 0, 0, 128, 128);
  const pixels = new Uint32Array(copy.getImageData(0, 0, 128, 128).data.buffer);
  return { colours: new Set(pixels).size, hash: pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0) };
}
