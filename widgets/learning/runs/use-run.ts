import { use, useEffect, useState } from 'react';
import type { RunState, RunUpdate } from '#shared/learning/api.ts';
import { isFinished, type QuestionState } from '#shared/learning/question-state.ts';
import type { QuestionActions } from '../../questions/question.tsx';
import { sendLeftovers } from '../../runtime/outbox.ts';
import { useAppDispatch } from '../../store.ts';
import { masteryReceived } from '../mastery-slice.ts';
import { progressReceived } from '../progress-slice.ts';
import { Recording } from '../recorder.ts';

export interface LiveRun {
  run: RunState;
  /** The positions of the questions whose answers are on their way. */
  unsent: number[];
  /** The first question that the student can still work on. */
  firstOpen: number | undefined;
  actionsFor: (question: QuestionState) => QuestionActions;
}

export function useRun(first: RunState): LiveRun {
  const dispatch = useAppDispatch();
  const recorder = use(Recording);
  const [run, setRun] = useState(first);
  const [unsent, setUnsent] = useState<number[]>([]);

  function replace(...states: (QuestionState | null)[]): void {
    setRun((current) => {
      const questions = [...current.questions];
      for (const state of states) if (state) questions[state.position] = state;
      return { ...current, questions };
    });
  }

  async function apply(position: number, sending: Promise<RunUpdate>): Promise<RunUpdate> {
    setUnsent((positions) => [...positions, position]);
    const update = await sending.finally(() =>
      setUnsent((positions) => positions.filter((other) => other !== position)),
    );
    replace(update.question, update.following);
    if (update.progress) dispatch(progressReceived([update.progress]));
    if (update.mastery) dispatch(masteryReceived([update.mastery]));
    return update;
  }

  function actionsFor({ position, hintsHtml }: QuestionState): QuestionActions {
    const place = { id: run.id, position };
    return {
      answer: (given) => apply(position, recorder.answer(place, given)),
      selfMark: (grade) => apply(position, recorder.selfMark(place, grade)),
      revealHint: async () => replace(await recorder.hint(place, hintsHtml.length + 1)),
      loadSolution: async () => (await recorder.solution?.(place)) ?? '',
    };
  }

  const firstOpen = run.questions.find(
    ({ outcome, position }) => !isFinished(outcome) && !unsent.includes(position),
  )?.position;
  return { run, unsent, firstOpen, actionsFor };
}

/** Work that an earlier page could not send has only now reached the server, so this page is out of date. */
export function useReloadAfterLeftovers(): void {
  useEffect(() => void sendLeftovers().then((wereAny) => wereAny && location.reload()), []);
}
