import { useState } from 'react';
import type { Controlled } from './bind.ts';

/** Keeps what was typed, such as a trailing comma, for as long as it still reads as the value. */
export function useTyped<Value, Typed>(
  { value, onChange }: Controlled<Value>,
  write: (value: Value) => Typed,
  read: (typed: Typed) => Value,
): Controlled<Typed> {
  const [typed, setTyped] = useState(() => write(value));
  return {
    value: JSON.stringify(read(typed)) === JSON.stringify(value) ? typed : write(value),
    onChange(next) {
      setTyped(next);
      onChange(read(next));
    },
  };
}
