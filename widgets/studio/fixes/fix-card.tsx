import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { QuestionState } from '#shared/learning/question-state.ts';
import { type Fix, fixesApi } from '#shared/studio/fixes-api.ts';
import { editorUrl, questionPreviewUrl } from '#shared/studio/urls.ts';
import { GivenAnswer, RightAnswer } from '../../questions/given-answer.tsx';
import { call } from '../../runtime/api.ts';
import { refresh, useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { TextAreaField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Badge, Notice } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';

export function FixCard({ fix }: { fix: Fix }): ReactNode {
  const { activityId: id, questionSlug, title, place, reports, faults, suspicion } = fix;
  const replying = useOpened();
  const clearing = useAction(
    (revisionId: number) => call(fixesApi.clear, { id, revisionId }),
    () => refresh(fixesApi.queue),
  );
  return (
    <article className="card stack" aria-label={title}>
      <div className="spread">
        <div>
          <h2>{title}</h2>
          <p className="muted">{place}</p>
        </div>
        <div className="cluster tight">
          {reports.length > 0 && <Badge tone="warning">{counted(reports.length, 'report')}</Badge>}
          {faults.length > 0 && <Badge tone="error">Failed its checks</Badge>}
          {suspicion && <Badge tone="info">Strong students get it wrong</Badge>}
        </div>
      </div>
      {faults.length > 0 && (
        <Notice tone="warning">
          Its draft could not be published.
          <ul>
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </Notice>
      )}
      {reports.map((report) => (
        <Evidence key={report.id} tries={report.tries}>
          <p className="muted small">{`Reported on ${formatDay(report.createdAt)}`}</p>
          <Message>{report.message}</Message>
          {questionSlug && (
            <a href={questionPreviewUrl({ id }, questionSlug, report.seed)}>Try this variant</a>
          )}
        </Evidence>
      ))}
      {suspicion && (
        <Evidence tries={[suspicion.example]}>
          <p>{`${suspicion.wrong} of the ${suspicion.students} students who are secure in this skill got it wrong at their first try. This is one of their answers.`}</p>
        </Evidence>
      )}
      <div className="cluster">
        <LinkButton href={editorUrl({ id }, questionSlug)}>Fix it</LinkButton>
        {reports.length > 0 && (
          <Button variant="white" onClick={() => replying.open(true)}>
            Reply and close
          </Button>
        )}
        {suspicion && (
          <Button
            variant="white"
            isBusy={clearing.isPending}
            onClick={() => clearing.mutate(suspicion.revisionId)}
          >
            It is hard, but right
          </Button>
        )}
      </div>
      {replying.value && <ReplyDialog fix={fix} onClose={replying.close} />}
    </article>
  );
}

function Evidence({ tries, children }: { tries: QuestionState[]; children: ReactNode }): ReactNode {
  const [first] = tries;
  return (
    <Pair className="columns wide">
      <div className="stack tight start">{children}</div>
      {first && (
        <div className="stack tight">
          <div className="prose" dangerouslySetInnerHTML={{ __html: first.stemHtml }} />
          {tries.map((question, index) => (
            <div key={index} className="stack tight">
              <p className="muted small">
                {question.lastResponse
                  ? `Try ${index + 1}, marked ${question.outcome === 'wrong' ? 'wrong' : 'right'}`
                  : 'No answer was given.'}
              </p>
              <GivenAnswer question={question} />
            </div>
          ))}
          <RightAnswer question={first} />
        </div>
      )}
    </Pair>
  );
}

function ReplyDialog({
  fix: { activityId: id, reports },
  onClose,
}: {
  fix: Fix;
  onClose: () => void;
}): ReactNode {
  const form = useForm(
    fixesApi.reply,
    { id, reportIds: reports.map((report) => report.id), reply: '' },
    {
      onSuccess() {
        onClose();
        refresh(fixesApi.queue);
        toast('Reply sent');
      },
    },
  );
  return (
    <FormDialog
      title={`Reply to ${counted(reports.length, 'report')}`}
      action="Send and close"
      form={form}
      onClose={onClose}
    >
      <TextAreaField
        label="Reply"
        hint="Each sender gets it as a notification."
        rows={4}
        {...form.field('reply')}
      />
    </FormDialog>
  );
}

const Pair = styled.div`
  padding-top: 16px;
  border-top: 1px solid var(--divider);
`;

const Message = styled.p`
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;
