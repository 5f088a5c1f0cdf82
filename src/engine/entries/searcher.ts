// No static imports here, for the reason given in worker.ts.
const searching = import('./search.ts');

self.onmessage = ({ data }: MessageEvent): void => {
  searching.then(({ search }) => search(data)).catch(reportError);
};
