import { useRef } from 'react';
import { blankBody, type DraftBody } from '#shared/questions/draft.ts';

type Typed = DraftBody & { type: string };

/** Gives the fields for another type. Those of the type that is left come back if it is chosen again. */
export function useTypeSwitch({ type, prompt, key }: Typed): (type: string) => Typed {
  const left = useRef(new Map<string, DraftBody>());
  return (next) => {
    left.current.set(type, { prompt, key });
    return { type: next, ...(left.current.get(next) ?? blankBody(next)) };
  };
}
