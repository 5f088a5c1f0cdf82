import { Observable } from '../lib/observable.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export type Offline = 'preparing' | 'ready' | 'insecure' | 'unavailable';

export const offline = new Observable<Offline>(isSecureContext ? 'preparing' : 'insecure');
export const installed = new Observable(
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true),
);

let offer: InstallPrompt | null = null;

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offer = event as InstallPrompt;
});
addEventListener('appinstalled', () => installed.set(true));

/** Opens the browser's own prompt, or else the page that gives the steps. A prompt works only once. */
export function install(): void {
  if (offer) offer.prompt();
  else location.hash = '#/install';
  offer = null;
}
