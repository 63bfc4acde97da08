import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDayAndTime, formatTime, second } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import { staffApi, type StuckJob } from '#shared/staff/api.ts';
import { failedJobsWidget } from '#shared/staff/widgets.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Badge, Card, EmptyState, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';

export const widget = defineWidget(failedJobsWidget, FailedJobs);

function FailedJobs({ jobs: firstData }: { jobs: StuckJob[] }): ReactNode {
  const { data: jobs = [] } = useCall(staffApi.jobs, {}, firstData);
  const retrying = useAction(
    (ids: string[]) => call(staffApi.retry, { ids }),
    ({ count }) => {
      toast(`Trying ${counted(count, 'job')} again`);
      // Mail is picked up within a second or two.
      for (const seconds of [0, 3]) setTimeout(() => refresh(staffApi.jobs), seconds * second);
    },
  );
  if (jobs.length === 0)
    return (
      <EmptyState
        icon={CircleCheck}
        title="Nothing has failed"
        text="Mail that cannot be sent, and background work that fails, is listed here for 14 days."
      />
    );
  const retryAll = <Button onClick={() => retrying.mutate(jobs.map(({ id }) => id))}>Retry all</Button>;
  return (
    <Card title="Failed jobs and mail" action={retryAll}>
      <ul className="rows wrapping">
        {jobs.map(({ id, title, reason, tries, queuedAt, nextTryAt }) => (
          <Row
            key={id}
            title={title}
            detail={[formatDayAndTime(queuedAt), counted(tries, 'try', 'tries'), reason]
              .filter(Boolean)
              .join(' · ')}
          >
            <div className="cluster end">
              <Badge tone={nextTryAt ? 'warning' : 'error'}>
                {nextTryAt ? `Next try ${formatTime(nextTryAt)}` : 'Gave up'}
              </Badge>
              <Button
                variant="white"
                size="sm"
                aria-label={`Retry ${title}`}
                onClick={() => retrying.mutate([id])}
              >
                Retry
              </Button>
            </div>
          </Row>
        ))}
      </ul>
    </Card>
  );
}
