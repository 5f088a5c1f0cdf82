import { Workbox } from 'workbox-window';
import { writesDone } from '../storage/database.ts';
import { saving } from '../storage/health.ts';
import { offline } from './installing.ts';
import { route } from './navigation.ts';

const QUIET_MS = 600;

/**
 * Settles once the page has fetched nothing for a moment. In Chromium, a request made while the old worker is making
 * way starts it again, and the new one then waits for minutes.
 */
function fetchesDone(): Promise<void> {
  return new Promise((resolve) => {
    let timer = setTimeout(finish, QUIET_MS);
    const fetches = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(finish, QUIET_MS);
    });
    fetches.observe({ type: 'resource' });

    function finish(): void {
      fetches.disconnect();
      resolve();
    }
  });
}

/**
 * A new version is taken up only on the home screen, where a reload costs nothing. When another tab takes it up,
 * this one plays on with the code that it has, and reloads once it is home.
 */
export async function startUpdates(): Promise<void> {
  if (!isSecureContext) return;
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) {
    offline.set('unavailable');
    return;
  }
  const workbox = new Workbox('./sw.js');
  const registration = await workbox.register().catch(() => undefined);
  if (!registration) {
    offline.set(navigator.serviceWorker.controller ? 'ready' : 'unavailable');
    return;
  }
  let running = registration.active;
  let superseded = false;

  async function takeUpIfHome(): Promise<void> {
    if (!superseded && !registration?.waiting) return;
    if (!superseded) await fetchesDone();
    await writesDone();
    // While nothing is being saved, memory holds the only copy.
    if (route.value.place !== '' || document.hidden || !saving.value) return;
    if (superseded) location.reload();
    else workbox.messageSkipWaiting();
  }

  // The first worker of a first visit also takes control, and is no update.
  workbox.addEventListener('controlling', () => {
    superseded ||= running !== null && running !== navigator.serviceWorker.controller;
    running = navigator.serviceWorker.controller;
    takeUpIfHome();
  });
  // Workbox follows only the first two workers that it sees, and an installed app stays open for longer than that.
  const followInstalling = (): void => registration.installing?.addEventListener('statechange', takeUpIfHome);
  registration.addEventListener('updatefound', followInstalling);
  followInstalling();
  route.watch(takeUpIfHome);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => {});
    takeUpIfHome();
  });
  takeUpIfHome();

  await navigator.serviceWorker.ready;
  offline.set('ready');
}
