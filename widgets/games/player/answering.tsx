import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SubmitEvent, useEffect, useRef } from 'react';
import { gamesApi } from '#shared/games/api.ts';
import type { PlayerView } from '#shared/games/schemas.ts';
import { second } from '#shared/kit/dates.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { counted } from '#shared/kit/text.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { RightAnswer } from '../../questions/given-answer.tsx';
import { QuestionBody } from '../../questions/question-body.tsx';
import { Solution } from '../../questions/solution.tsx';
import { call, failureMessage } from '../../runtime/api.ts';
import { useDraft } from '../../runtime/drafts.ts';
import { Button } from '../../ui/button.tsx';
import { Loading } from '../../ui/loader.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { QuestionClock } from '../stage-parts.tsx';
import type { TimedStage } from '../use-game.ts';

interface AnsweringProps {
  stage: TimedStage;
  question: QuestionState;
  /** What the server already holds. */
  sent: Fields | undefined;
}

export function Answering({ stage, question, sent }: AnsweringProps): ReactNode {
  const { id, position, isPaused } = stage;
  const [typed, setTyped] = useDraft<Fields | null>(draftName(stage), null);
  const sending = useMutation({
    mutationFn: (response: Fields) => call(gamesApi.answer, { id, position, response }),
    retry: (_, error) => !(error instanceof Refusal) || error.status >= 500,
    retryDelay: second,
  });
  const form = useRef<HTMLFormElement>(null);
  useEffect(
    () =>
      (
        form.current?.querySelector<HTMLElement>('input:not([type=radio], [type=checkbox])') ?? form.current
      )?.focus({ preventScroll: true }),
    [],
  );
  const isIn = sent !== undefined || sending.data?.advice === null;

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (typed && !isIn && !isPaused && !sending.isPending) sending.mutate(typed);
  }

  return (
    <form
      ref={form}
      className="card stack"
      tabIndex={-1}
      aria-label={`Question ${position + 1}`}
      onSubmit={send}
    >
      <QuestionClock stage={stage} />
      <fieldset className="stack" disabled={isIn}>
        <QuestionBody
          question={question}
          response={sent ?? typed}
          onChange={(response) => sending.isPending || setTyped(response)}
        />
      </fieldset>
      <div className="announcements" aria-live="polite">
        {isIn && <Notice tone="success">Your answer is in. Waiting for the others.</Notice>}
        {!isIn && sending.data?.advice && <Notice>{sending.data.advice}</Notice>}
        {!isIn && sending.isError && <Notice tone="error">{failureMessage(sending.error)}</Notice>}
      </div>
      {!isIn && (
        <Button type="submit" size="lg" disabled={!typed || isPaused} isBusy={sending.isPending}>
          {isPaused ? 'Paused' : 'Lock it in'}
        </Button>
      )}
    </form>
  );
}

interface MarkedProps {
  stage: TimedStage;
  question: QuestionState;
  answer: PlayerView['answer'];
  /** The closed question reaches everyone a moment before each player's own marking does. */
  isKnown: boolean;
}

export function Marked({ stage, question, answer, isKnown }: MarkedProps): ReactNode {
  const [typed] = useDraft<Fields | null>(draftName(stage), null);
  const { marking = null, response = typed } = answer ?? {};
  return (
    <div className="card stack">
      <div aria-live="polite">
        {isKnown ? (
          <Notice tone={marking?.isCorrect ? 'success' : 'warning'}>
            <strong>{verdictOn(marking)}</strong>{' '}
            {marking?.feedbackHtml && <span dangerouslySetInnerHTML={{ __html: marking.feedbackHtml }} />}
            {!marking?.isCorrect && <RightAnswer question={question} />}
          </Notice>
        ) : (
          <Loading>Marking</Loading>
        )}
      </div>
      <QuestionBody question={question} response={response} onChange={() => {}} />
      <Solution question={question} />
    </div>
  );
}

function verdictOn(marking: NonNullable<PlayerView['answer']>['marking']): string {
  if (!marking) return 'You did not lock in an answer.';
  return marking.isCorrect ? `Correct, for ${counted(marking.points, 'point')}.` : 'Not this time.';
}

function draftName({ id, position }: TimedStage): string {
  return `game:${id}:${position}`;
}
