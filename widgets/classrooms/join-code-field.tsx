import type { ReactNode } from 'react';
import { type FieldState, TextField } from '../ui/field.tsx';

export function JoinCodeField(state: FieldState<string> & { hint?: string }): ReactNode {
  return (
    <TextField
      label="Join code"
      hint="Six letters and numbers, from your teacher."
      autoComplete="off"
      autoCapitalize="characters"
      spellCheck={false}
      {...state}
    />
  );
}
