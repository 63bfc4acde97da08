import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PropsOf } from '#shared/kit/widget.ts';
import { fixesApi } from '#shared/studio/fixes-api.ts';
import { contentErrorWidget } from '#shared/studio/widgets.ts';
import { GivenAnswer } from '../questions/given-answer.tsx';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { TextAreaField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';
import { Card, EmptyState } from '../ui/surfaces.tsx';

export const widget = defineWidget(contentErrorWidget, ContentError);

function ContentError({
  subject,
  question,
  backUrl,
  failedToLoad,
}: PropsOf<typeof contentErrorWidget>): ReactNode {
  const form = useForm(
    fixesApi.report,
    { ...subject, message: failedToLoad ? 'This activity would not load.' : '' },
    { draft: `report:${JSON.stringify(subject)}` },
  );
  if (form.answer)
    return (
      <EmptyState
        icon={CircleCheck}
        title="Thank you"
        text="Your report is sent. If an answer of yours was marked wrongly, it can be marked again."
      >
        <LinkButton href={failedToLoad ? '/' : backUrl}>Carry on</LinkButton>
      </EmptyState>
    );
  return (
    <div className="stack">
      {question && (
        <Card title="Sent with your report">
          <div className="prose" dangerouslySetInnerHTML={{ __html: question.stemHtml }} />
          {question.lastResponse ? (
            <GivenAnswer question={question} label="Your answer" />
          ) : (
            <p className="muted">You have not given an answer.</p>
          )}
        </Card>
      )}
      <Form state={form} className="card">
        <TextAreaField
          label="What looks wrong?"
          hint="Leave out your name and anything private."
          rows={4}
          {...form.field('message')}
        />
        <div className="cluster">
          <Button type="submit" isBusy={form.isSending}>
            Send the report
          </Button>
          <LinkButton variant="white" href={backUrl}>
            {failedToLoad ? 'Try again' : 'Go back'}
          </LinkButton>
        </div>
      </Form>
    </div>
  );
}
