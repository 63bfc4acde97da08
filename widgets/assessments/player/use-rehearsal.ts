import { useState } from 'react';
import type { Fields } from '#shared/questions/question-type.ts';
import type { Working } from './working.ts';

interface Rehearsal {
  working: Working[];
  onAnswer: (position: number, answer: Fields | null) => void;
  onFlag: (position: number, isFlagged: boolean) => void;
}

/** Answers for a player that saves nothing. */
export function useRehearsal(length: number): Rehearsal {
  const [working, setWorking] = useState<Working[]>(() =>
    Array.from({ length }, () => ({ answer: null, isFlagged: false })),
  );
  const update = (position: number, changes: Partial<Working>): void =>
    setWorking((all) => all.map((each, index) => (index === position ? { ...each, ...changes } : each)));
  return {
    working,
    onAnswer: (position, answer) => update(position, { answer }),
    onFlag: (position, isFlagged) => update(position, { isFlagged }),
  };
}
