import { createContext, use, useEffect } from 'react';
import { createSignal, useSignal } from '../ui/signal.ts';

/** Where a question comes in a paper whose answers are not checked until it is handed in. */
export const QuestionPosition = createContext<number | null>(null);

const unreadableBoxes = createSignal<{ position: number }[]>([]);

export function useNoteUnreadable(isUnreadable: boolean): void {
  const position = use(QuestionPosition);
  useEffect(() => {
    if (!isUnreadable || position === null) return undefined;
    const box = { position };
    unreadableBoxes.set([...unreadableBoxes.get(), box]);
    return () => unreadableBoxes.set(unreadableBoxes.get().filter((other) => other !== box));
  }, [isUnreadable, position]);
}

export function useUnreadablePositions(): number[] {
  return useSignal(unreadableBoxes).map(({ position }) => position);
}
