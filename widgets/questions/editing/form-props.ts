import { createContext } from 'react';
import type { DraftBody } from '#shared/questions/draft.ts';

export interface FormProps {
  value: DraftBody;
  onChange: (value: DraftBody) => void;
}

/** With `keyOnly`, a form must leave the prompt as it is. `variables` are the names that a piece can ask for. */
export const Editing = createContext({ keyOnly: false, variables: [] as string[] });
