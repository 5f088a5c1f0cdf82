import { preferences } from './preferences.ts';

/** Whether the browser has promised not to clear the app's storage when space runs short. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

export async function persist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** Call when there is something worth keeping. Firefox shows a prompt, so this asks only once. */
export function askToPersist(): void {
  if (preferences.value.askedToPersist) return;
  preferences.update((before) => ({ ...before, askedToPersist: true }));
  persist();
}
