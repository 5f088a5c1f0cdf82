// No static imports here. WebKit runs this file a second time if a lazy chunk imports shared code back from it.
const playing = import('./play.ts');
let handled: Promise<void> = Promise.resolve();

self.onmessage = ({ data }: MessageEvent): void => {
  handled = handled.then(async () => (await playing).receive(data)).catch(reportError);
};
