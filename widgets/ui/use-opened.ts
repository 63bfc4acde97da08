import { useState } from 'react';

export interface Opened<Value> {
  value: Value | undefined;
  open: (value: Value) => void;
  close: () => void;
}

/** What a dialog is open on, if it is open. */
export function useOpened<Value = true>(): Opened<Value> {
  const [value, open] = useState<Value>();
  return { value, open, close: () => open(undefined) };
}
