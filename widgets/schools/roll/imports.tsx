import { type ReactNode, useEffect } from 'react';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { rollApi, type RollImport } from '#shared/schools/roll-api.ts';
import { download } from '../../runtime/download.ts';
import { refresh, useAction, useCall } from '../../runtime/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, Card, Row } from '../../ui/surfaces.tsx';

const mostShown = 3;
const pollEvery = 700;

export function Imports({ schoolId, imports }: { schoolId: number; imports: RollImport[] }): ReactNode {
  if (imports.length === 0) return null;
  return (
    <Card title="Recent imports">
      <ul className="rows wrapping" aria-live="polite">
        {imports.slice(0, mostShown).map(({ id, fileName, createdAt, failure, state }) => (
          <Row key={id} title={fileName} detail={failure ?? formatDayAndTime(createdAt)}>
            <div className="cluster end">
              {state === 'running' && <Progress id={schoolId} importId={id} />}
              {state === 'failed' && <Badge tone="error">Stopped</Badge>}
              {state === 'done' && <Report id={schoolId} importId={id} />}
            </div>
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function Progress(which: { id: number; importId: number }): ReactNode {
  const { data } = useCall(rollApi.progress, which);
  const hasEnded = data !== undefined && data.state !== 'running';
  useEffect(() => {
    const polling = setInterval(() => refresh(hasEnded ? rollApi.roll : rollApi.progress), pollEvery);
    return () => clearInterval(polling);
  }, [hasEnded]);
  return (
    <div className="completion">
      <span className="muted small">Importing. You can leave this page.</span>
      <progress value={data?.percentage ?? 0} max={100} aria-label="How much is imported" />
    </div>
  );
}

function Report(which: { id: number; importId: number }): ReactNode {
  const saving = useAction(() => download(rollApi.report, which));
  return (
    <>
      <Badge tone="success">Finished</Badge>
      <Button variant="white" size="sm" isBusy={saving.isPending} onClick={() => saving.mutate()}>
        Download the report
      </Button>
    </>
  );
}
