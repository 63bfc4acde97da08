import { type ReactNode, type SubmitEvent, useState } from 'react';
import { counted } from '#shared/kit/text.ts';
import { learningApi, type OpenTest } from '#shared/learning/api.ts';
import { reportUrl } from '#shared/studio/urls.ts';
import { QuestionBody } from '../../questions/question-body.tsx';
import { useViewsOf } from '../../questions/simple-views.ts';
import { sendReliably } from '../../runtime/outbox.ts';
import { useAction } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/surfaces.tsx';
import { RunStatus, Sheet, UnsentNotice } from '../runs/frame.tsx';
import { useReloadAfterLeftovers } from '../runs/use-run.ts';
import { Tools } from '../tools/tools.tsx';
import { Countdown } from './countdown.tsx';
import { QuestionPicker } from './question-picker.tsx';
import { useTestAnswers } from './use-test-answers.ts';

export function TestSitting(test: OpenTest): ReactNode {
  const { run, secondsLeft } = test;
  const { responses, advice, change, save } = useTestAnswers(test);
  const [shown, setShown] = useState({ position: Math.max(0, responses.indexOf(null)), hasMoved: false });
  const [isConfirming, setConfirming] = useState(false);
  const { position } = shown;
  const question = run.questions[position];
  const isLast = position === run.length - 1;
  const states = responses.map((response, index) =>
    advice[index] ? 'unreadable' : response ? 'answered' : 'blank',
  );
  const answered = states.filter((state) => state === 'answered').length;
  useReloadAfterLeftovers();
  useViewsOf(run.questions);

  const handingIn = useAction(
    () => {
      save();
      return sendReliably(learningApi.handInTest, { id: run.id });
    },
    ({ url }) => location.assign(url),
  );

  function show(next: number): void {
    save();
    if (next < run.length) setShown({ position: next, hasMoved: true });
    else setConfirming(true);
  }

  function goOn(event: SubmitEvent): void {
    event.preventDefault();
    show(position + 1);
  }

  const label = `Question ${position + 1} of ${run.length}`;
  return (
    <div className="stack">
      <div className="spread">
        <QuestionPicker states={states} current={position} onPick={show} />
        <div className="cluster">
          {secondsLeft !== null && <Countdown seconds={secondsLeft} onEnd={() => handingIn.mutate()} />}
          <Button variant="white" size="sm" isBusy={handingIn.isPending} onClick={() => show(run.length)}>
            Hand in
          </Button>
        </div>
      </div>
      <RunStatus label={label} done={answered} total={run.length} />
      <Sheet key={position} label={label} takesFocus={shown.hasMoved}>
        <form className="stack" onSubmit={goOn} inert={handingIn.isPending}>
          {question && (
            <QuestionBody
              question={question}
              response={responses[position] ?? null}
              onChange={(response) => change(position, response)}
            />
          )}
          {advice[position] && <Notice>{advice[position]}</Notice>}
          <div className="spread">
            <Button variant="white" disabled={position === 0} onClick={() => show(position - 1)}>
              Back
            </Button>
            <Button type="submit">{isLast ? 'Finish' : 'Next question'}</Button>
          </div>
        </form>
      </Sheet>
      <UnsentNotice />
      <Tools reportUrl={reportUrl({ runId: run.id, position })} />
      {isConfirming && (
        <Dialog title="Hand in your test?" onClose={() => setConfirming(false)}>
          <p>
            {answered === run.length
              ? 'You have answered every question.'
              : `${counted(run.length - answered, 'question has', 'questions have')} no answer that we can read.`}{' '}
            You cannot change anything afterwards.
          </p>
          <UnsentNotice />
          <DialogActions>
            <Button variant="white" onClick={() => setConfirming(false)}>
              Keep working
            </Button>
            <Button isBusy={handingIn.isPending} onClick={() => handingIn.mutate()}>
              Hand in and mark
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}
