import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasSecurity } from '#shared/assessments/schemas.ts';
import { type Receipt, sitApi, type SittingIntro } from '#shared/assessments/sit-api.ts';
import { rehearsalUrl } from '#shared/assessments/urls.ts';
import { assessmentWidget } from '#shared/assessments/widgets.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { useReloadAfterLeftovers } from '../learning/runs/use-run.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/surfaces.tsx';
import { ReleasedFeedback } from './feedback.tsx';
import { LivePlayer } from './player/live-player.tsx';
import { SecurityExplanation } from './security/explanation.tsx';

export const widget = defineWidget(assessmentWidget, AssessmentPage);

const closedDoors = {
  early: 'It has not opened yet.',
  paused: 'Your teacher has paused it.',
  missed: 'It has closed. Ask your teacher about a catch-up.',
  'on-paper': 'You sit this one on paper. Your result appears here once it is marked.',
};

function AssessmentPage({
  intro,
  responseId,
  receipt,
  feedback,
}: PropsOf<typeof assessmentWidget>): ReactNode {
  if (intro) return <BeforeStarting {...intro} />;
  if (receipt) return <HandedIn {...receipt} />;
  if (feedback) return <ReleasedFeedback {...feedback} />;
  return responseId && <LivePlayer responseId={responseId} />;
}

function BeforeStarting(intro: SittingIntro): ReactNode {
  const { id, title, classroomName, instructions, state, minutes, extraMinutes, minutesIfNow, security } =
    intro;
  const form = useForm(sitApi.start, { id, code: '' }, { onSuccess: () => location.reload() });
  return (
    <Form state={form} className="card">
      <div>
        <h1>{title}</h1>
        <p className="muted">{classroomName}</p>
      </div>
      <dl className="facts">
        <dt>Questions</dt>
        <dd>{intro.questionCount}</dd>
        <dt>Time</dt>
        <dd>{`${counted(minutes, 'minute')}${extraMinutes > 0 ? `, including your ${extraMinutes} extra` : ''}`}</dd>
        <dt>Opens</dt>
        <dd>{formatDeadline(intro.opensAt)}</dd>
        <dt>Closes</dt>
        <dd>{formatDeadline(intro.closesAt)}</dd>
      </dl>
      {instructions && <p className="plain-text">{instructions}</p>}
      {hasSecurity(security) && <SecurityExplanation security={security} />}
      {state !== 'open' && <Notice>{closedDoors[state]}</Notice>}
      {state === 'open' && minutesIfNow < minutes && (
        <Notice tone="warning">{`It closes soon, so starting now gives you about ${counted(minutesIfNow, 'minute')}.`}</Notice>
      )}
      {state === 'open' && (
        <p className="muted">
          The clock runs from when you start, even if you close this page. Your answers are saved as you go.
          Lessons are closed until you hand in.
        </p>
      )}
      {state === 'open' && intro.needsCode && (
        <TextField
          label="Start code"
          hint="Your teacher gives you this."
          autoComplete="off"
          autoCapitalize="characters"
          {...form.field('code')}
        />
      )}
      <div className="spread">
        <a href={rehearsalUrl}>Check this device and rehearse</a>
        {state === 'open' && (
          <Button type="submit" size="lg" isBusy={form.isSending || form.answer !== undefined}>
            Start
          </Button>
        )}
        {(state === 'early' || state === 'paused') && (
          <Button onClick={() => location.reload()}>Check again</Button>
        )}
      </div>
    </Form>
  );
}

function HandedIn({
  title,
  number,
  handedInAt,
  isAutomatic,
  answered,
  questionCount,
  lateChanges,
}: Receipt): ReactNode {
  useReloadAfterLeftovers();
  return (
    <div className="card empty-state">
      <CircleCheck aria-hidden />
      <h1>{isAutomatic ? 'Time ran out, and it was handed in for you' : 'Handed in'}</h1>
      <dl className="facts">
        <dt>Assessment</dt>
        <dd>{title}</dd>
        <dt>Received</dt>
        <dd>{formatDeadline(handedInAt)}</dd>
        <dt>Answers</dt>
        <dd>{`${answered} of ${questionCount}`}</dd>
        <dt>Receipt</dt>
        <dd>{number}</dd>
      </dl>
      {lateChanges > 0 && (
        <Notice tone="warning">{`${counted(lateChanges, 'change')} reached us after the deadline. Your teacher decides what to accept.`}</Notice>
      )}
      <p>You get a notification when it is marked.</p>
      <LinkButton href="/">Back to home</LinkButton>
    </div>
  );
}
