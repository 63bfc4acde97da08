import type { ReactNode } from 'react';
import { securityApi, studentSecurityResultsWidget } from '#shared/assessments/security-api.ts';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { defineWidget } from '../../runtime/define-widget.tsx';
import { refresh, useCall } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { Button } from '../../ui/button.tsx';
import { TextAreaField } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Badge, Card } from '../../ui/surfaces.tsx';
import { toast } from '../../ui/toasts.tsx';
import { SnapshotGallery } from './snapshot-gallery.tsx';
import { Timeline } from './timeline.tsx';

type Props = PropsOf<typeof studentSecurityResultsWidget>;

export const widget = defineWidget(studentSecurityResultsWidget, StudentSecurityResults);

function StudentSecurityResults(props: Props): ReactNode {
  const query = useCall(securityApi.results, { id: props.responseId }, props.results);
  return (
    <Loaded query={query} what="the security log">
      {(results) => (
        <div className="with-aside">
          <div className="stack">
            <Timeline results={results} />
            <SnapshotGallery results={results} />
          </div>
          <Review {...props} results={results} />
        </div>
      )}
    </Loaded>
  );
}

function Review(props: Props): ReactNode {
  const { review, note, canReview, handedInAt } = props.results;
  const status = review ? <Badge tone="success">Reviewed</Badge> : <Badge>Not reviewed</Badge>;
  return (
    <Card title="Review" action={status}>
      {review && (
        <p className="muted">
          Completed by {review.reviewerName ?? 'a former teacher'} on {formatDayAndTime(review.reviewedAt)}.
        </p>
      )}
      {!handedInAt && <p className="muted">The review can be completed once this is handed in.</p>}
      {handedInAt && canReview ? <ReviewForm {...props} /> : note && <p className="plain-text">{note}</p>}
      {!canReview && !review && (
        <p className="muted">A teacher who can edit this class completes the review.</p>
      )}
    </Card>
  );
}

function ReviewForm({ classroomId, responseId, results: { review, note } }: Props): ReactNode {
  const form = useForm(
    securityApi.completeReview,
    { id: classroomId, responseId, note },
    {
      onSuccess() {
        toast(review ? 'Note saved' : 'Review completed');
        refresh(securityApi.results);
      },
    },
  );
  return (
    <Form state={form}>
      <TextAreaField
        label="Note (optional)"
        hint="Only this class’s teachers see it."
        rows={4}
        {...form.field('note')}
      />
      <Button type="submit" variant={review ? 'white' : 'primary'} isBusy={form.isSending}>
        {review ? 'Save note' : 'Complete review'}
      </Button>
    </Form>
  );
}
