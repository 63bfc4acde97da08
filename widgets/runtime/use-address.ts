import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from 'react';

export function useAddress(): string {
  return useSyncExternalStore(onAddressChange, () => location.href);
}

/** A value that lives in the address's query, so that it can be linked to and the Back button undoes it. */
export function useQueryValue(name: string): [string | null, (next: string | null) => void] {
  const value = useSyncExternalStore(onAddressChange, () => new URLSearchParams(location.search).get(name));
  return [value, (next) => changeAddress('pushState', name, next)];
}

/** Writes a default into the address, where a reload might otherwise choose a different one. */
export function useSettledAddress(name: string, value: string | undefined): void {
  const [asked] = useQueryValue(name);
  useEffect(() => {
    if (asked === null && value !== undefined) changeAddress('replaceState', name, value);
  }, [name, value, asked]);
}

/** What is open over the page. Closing goes back when opening went forward, so that the Back button does not then reopen it. */
export function useDialogValue(name: string): {
  value: string | null;
  open: (value: string) => void;
  close: () => void;
} {
  const [value, setValue] = useQueryValue(name);
  const wasOpenedHere = useRef(false);
  return {
    value,
    open(next) {
      wasOpenedHere.current = true;
      setValue(next);
    },
    close() {
      if (wasOpenedHere.current) history.back();
      else takeQueryValue(name);
      wasOpenedHere.current = false;
    },
  };
}

/** Goes to another address of this page without loading it. */
export function goWithinPage(url: string): void {
  setAddress('pushState', new URL(url, location.href));
}

/** Reads a value that should act only once, and takes it out of the address. */
export function takeQueryValue(name: string): string | null {
  const value = new URLSearchParams(location.search).get(name);
  if (value !== null) changeAddress('replaceState', name, null);
  return value;
}

/** Runs when the person comes back to this tab, which is when its data is most likely to be stale. */
export function useReturnToTab(onReturn: () => void): void {
  const onChange = useEffectEvent(() => {
    if (!document.hidden) onReturn();
  });
  useEffect(() => {
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, []);
}

function changeAddress(how: 'pushState' | 'replaceState', name: string, value: string | null): void {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  setAddress(how, address);
}

function setAddress(how: 'pushState' | 'replaceState', address: URL): void {
  if (address.href === location.href) return;
  history[how](null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}

function onAddressChange(notify: () => void): () => void {
  addEventListener('popstate', notify);
  return () => removeEventListener('popstate', notify);
}
