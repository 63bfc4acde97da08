import { type ReactNode, use, useState } from 'react';
import type { RunState } from '#shared/learning/api.ts';
import { isFinished } from '#shared/learning/question-state.ts';
import { Question } from '../../questions/question.tsx';
import { useViewsOf } from '../../questions/simple-views.ts';
import { takeQueryValue } from '../../runtime/use-address.ts';
import { AskTutor, Tutor } from '../../tutor/tutor.tsx';
import { Button } from '../../ui/button.tsx';
import { Recording } from '../recorder.ts';
import { RunStatus, Sheet, UnsentNotice } from './frame.tsx';
import { useShowingQuestion } from './shown-question.ts';
import { useRun } from './use-run.ts';

interface RunPlayerProps {
  run: RunState;
  takesFocus?: boolean;
  /** Takes the place of the last question's button, for a run whose result is another page. */
  resultLink?: ReactNode;
  above?: (run: RunState) => ReactNode;
  result?: (run: RunState, review: (position: number) => void) => ReactNode;
}

export function RunPlayer({
  run: first,
  takesFocus = false,
  resultLink,
  above,
  result,
}: RunPlayerProps): ReactNode {
  const { run, unsent, firstOpen, actionsFor } = useRun(first);
  const { keepsNothing } = use(Recording);
  const [shown, setShown] = useState(() => ({
    position: askedFor(first) ?? firstOpen ?? (result ? undefined : 0),
    hasMoved: takesFocus,
  }));
  const show = (position: number | undefined): void => setShown({ position, hasMoved: true });
  // There is no result until every answer has been marked, and one that comes back wrong has another try.
  const question = run.questions[shown.position ?? firstOpen ?? unsent[0] ?? -1];
  if (question && shown.position === undefined) show(question.position);

  useViewsOf(run.questions);
  useShowingQuestion(run.id, question?.position);

  const isLast = firstOpen === undefined && unsent.length === 0;
  const onward = (
    <Button onClick={() => show(firstOpen)}>{isLast ? 'See my result' : 'Next question'}</Button>
  );
  const label = question ? `Question ${question.position + 1} of ${run.length}` : 'Finished';
  return (
    <>
      {above?.(run)}
      <RunStatus
        label={label}
        done={run.questions.filter(({ outcome }) => isFinished(outcome)).length}
        total={run.length}
      />
      <Sheet key={question?.position} label={label} takesFocus={shown.hasMoved}>
        {question ? (
          <Question
            question={question}
            actions={actionsFor(question)}
            draft={keepsNothing ? undefined : `answer:${run.id}:${question.position}`}
            help={run.offersTutor && <AskTutor />}
            next={(isLast && resultLink) || onward}
          />
        ) : (
          result?.(run, show)
        )}
      </Sheet>
      {question && run.offersTutor && (
        <Tutor
          key={`tutor-${question.position}`}
          runId={run.id}
          question={question}
          revealHint={actionsFor(question).revealHint}
        />
      )}
      <UnsentNotice>
        {question && unsent.includes(question.position) && firstOpen !== undefined && (
          <Button variant="white" size="sm" onClick={() => show(firstOpen)}>
            Go on to the next question
          </Button>
        )}
      </UnsentNotice>
    </>
  );
}

function askedFor({ questions }: RunState): number | undefined {
  return questions[Number(takeQueryValue('question')) - 1]?.position;
}
