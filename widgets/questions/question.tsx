import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import type { GivenAnswer, MarkedAnswer } from '#shared/learning/api.ts';
import { isFinished, type QuestionState } from '#shared/learning/question-state.ts';
import { failureMessage } from '../runtime/api.ts';
import { useDraft } from '../runtime/drafts.ts';
import { useAction } from '../runtime/queries.ts';
import { Button, ignoreSecondClick } from '../ui/button.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { Feedback, Hints } from './feedback.tsx';
import { useOnScreen } from './on-screen.ts';
import { QuestionBody } from './question-body.tsx';
import { SelfMarking } from './self-marking.tsx';
import { Solution } from './solution.tsx';

export interface QuestionActions {
  answer: (given: GivenAnswer) => Promise<Pick<MarkedAnswer, 'advice'>>;
  selfMark: (grade: string) => Promise<unknown>;
  revealHint?: () => Promise<unknown>;
  loadSolution?: () => Promise<string>;
}

interface QuestionProps {
  question: QuestionState;
  actions: QuestionActions;
  /** Names the unchecked answer, so that it survives a reload. */
  draft?: string;
  /** Sits beside the hint button. */
  help?: ReactNode;
  /** Takes the place of the Check button once the question is finished. */
  next?: ReactNode;
}

export function Question({ question, actions, draft, help, next }: QuestionProps): ReactNode {
  const [typed, setTyped, discardDraft] = useDraft(draft, question.lastResponse);
  const checking = useMutation({
    mutationFn: actions.answer,
    onSuccess: ({ advice }) => advice ?? discardDraft(),
  });
  const hinting = useAction(async () => actions.revealHint?.());
  const onward = useRef<HTMLDivElement>(null);
  const isOpen = question.outcome === 'open';
  const isDone = isFinished(question.outcome);
  const wasDone = useRef(isDone);
  useOnScreen();

  useEffect(() => {
    if (isDone && !wasDone.current)
      onward.current?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
  }, [isDone]);

  function send(response: GivenAnswer['response']): void {
    if (isOpen && !checking.isPending) checking.mutate({ tryNumber: question.tries + 1, response });
  }

  function check(event: SubmitEvent): void {
    event.preventDefault();
    if (typed) send(typed);
  }

  return (
    <form className="stack" onSubmit={check}>
      <QuestionBody
        question={question}
        response={isOpen ? typed : question.lastResponse}
        onChange={(response) => checking.isPending || setTyped(response)}
      />
      <Live aria-live="polite">
        {isOpen && <Hints question={question} />}
        {checking.isError && <Notice tone="error">{failureMessage(checking.error)}</Notice>}
        {!checking.isPending && <Feedback question={question} />}
        {checking.data?.advice && <Notice>{checking.data.advice}</Notice>}
      </Live>
      {question.outcome.includes('self-mark') && (
        <>
          <Solution question={question} />
          <SelfMarking question={question} onMark={actions.selfMark} />
        </>
      )}
      <Buttons onClickCapture={ignoreSecondClick}>
        {isOpen && question.hintsLeft > 0 && (
          <Button variant="white" isBusy={hinting.isPending} onClick={() => hinting.mutate()}>
            {question.hintsHtml.length === 0 ? 'Show a hint' : 'Another hint'}
          </Button>
        )}
        {help}
        {isOpen && (
          <Button variant="link" size="sm" onClick={() => send(null)}>
            I don’t know
          </Button>
        )}
        <div ref={onward}>
          {isOpen && (
            <Button type="submit" disabled={!typed} isBusy={checking.isPending}>
              {question.tries === 0 ? 'Check' : 'Check again'}
            </Button>
          )}
          {isDone && next}
        </div>
      </Buttons>
      {!question.outcome.includes('self-mark') && (
        <Solution question={question} load={actions.loadSolution} />
      )}
    </form>
  );
}

/** Stays in the page while empty, since a screen reader only announces changes to a region that it already knows. */
const Live = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;

  &:empty {
    margin-top: -16px;
  }
`;

const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 12px 16px;
  align-items: center;

  & > :last-child {
    margin-left: auto;
  }
`;
