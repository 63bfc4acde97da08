import { useSyncExternalStore } from 'react';

export function useIsOnline(): boolean {
  return useSyncExternalStore(onChange, () => navigator.onLine);
}

function onChange(notify: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, notify, { signal: listening.signal });
  return () => listening.abort();
}
