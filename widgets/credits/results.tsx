import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { gradeWording } from '#shared/assessments/results.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { creditsApi, type RecordedResult } from '#shared/credits/api.ts';
import { bestPasses, gradeRank } from '#shared/credits/results.ts';
import { counted } from '#shared/kit/text.ts';
import { call } from '../runtime/api.ts';
import { useAction } from '../runtime/queries.ts';
import { Button } from '../ui/button.tsx';
import { Badge, Card, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';
import { useOpened } from '../ui/use-opened.ts';
import { type EnteringProps, ResultDialog, TableDialog } from './entering-dialogs.tsx';

const sources = { typed: 'entered by you', table: 'from your table', teacher: 'released by your teacher' };

export function OfficialResults({
  results,
  ...entering
}: Omit<EnteringProps, 'onClose'> & { results: RecordedResult[] }): ReactNode {
  const dialog = useOpened<'one' | 'table'>();
  const removing = useAction(
    (id: number) => call(creditsApi.remove, { id }),
    (record) => (entering.onChanged(record), toast('Result removed')),
  );
  const counting = bestPasses(results);
  const actions = (
    <div className="cluster tight">
      <Button size="sm" onClick={() => dialog.open('one')}>
        Add a result
      </Button>
      <Button size="sm" variant="white" onClick={() => dialog.open('table')}>
        Paste or upload a table
      </Button>
    </div>
  );
  return (
    <Card title="Official results" action={actions}>
      {results.length === 0 && (
        <p className="muted">
          Copy your results from your NZQA record or your school’s portal, to see where you stand.
        </p>
      )}
      <ul className="rows">
        {results.map((result, index) => {
          const { id, name, standard, level, credits, year, source, grade } = result;
          const worth = counting.includes(result)
            ? counted(credits, 'credit')
            : gradeRank(result) > 0
              ? 'counted once, at its best'
              : 'no credits';
          return (
            <Row
              key={index}
              title={`${name} ${standard}`}
              detail={`Level ${level} · ${worth} · ${year} · ${sources[source]}`}
            >
              <div className="cluster tight end">
                <Badge tone={gradeWording[grade].tone}>{gradeWording[grade].words}</Badge>
                {id && (
                  <Button
                    variant="transparent"
                    size="sm"
                    aria-label={`Remove ${standard} in ${year}`}
                    onClick={() => removing.mutate(id)}
                  >
                    <Trash2 aria-hidden />
                  </Button>
                )}
              </div>
            </Row>
          );
        })}
      </ul>
      {dialog.value === 'one' && <ResultDialog {...entering} onClose={dialog.close} />}
      {dialog.value === 'table' && <TableDialog {...entering} onClose={dialog.close} />}
    </Card>
  );
}

export function PracticeResults({ results }: { results: RecordedResult[] }): ReactNode {
  return (
    <Card title="Practice results">
      <p className="muted small">
        Released by your teachers, but not for credits. They count towards nothing here.
      </p>
      <ul className="rows">
        {results.map(({ assessment, name, standard, grade }, index) => (
          <Row
            key={index}
            title={assessment?.title ?? name}
            url={assessment ? sitUrl(assessment.id) : undefined}
            detail={`${name} ${standard}`}
          >
            <Badge tone={gradeWording[grade].tone}>{gradeWording[grade].words}</Badge>
          </Row>
        ))}
      </ul>
    </Card>
  );
}
