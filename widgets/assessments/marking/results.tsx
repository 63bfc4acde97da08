import { type ReactNode, use, useState } from 'react';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { MarkingOverview, ScriptRow } from '#shared/assessments/marking-schemas.ts';
import { gradeWording, resultBadge } from '#shared/assessments/results.ts';
import { gradeSlugs } from '#shared/assessments/schemas.ts';
import { assessmentsUrl, markingUrl, securityUrl, sittingUrl } from '#shared/assessments/urls.ts';
import { defaultDueTime } from '#shared/classrooms/task-rules.ts';
import { counted } from '#shared/kit/text.ts';
import { theme } from '#shared/kit/theme.ts';
import { download } from '../../runtime/download.ts';
import { useAction } from '../../runtime/queries.ts';
import { useForm } from '../../runtime/use-form.ts';
import { BarChart } from '../../ui/bar-chart.tsx';
import { Button } from '../../ui/button.tsx';
import { Dropdown } from '../../ui/dropdown.tsx';
import { TimeField } from '../../ui/field.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Badge, Card, Notice } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useOpened } from '../../ui/use-opened.ts';
import { HidesNames } from '../annotations/hidden-names.ts';
import { CatchUpDialog } from '../event/window-dialogs.tsx';
import { type MarkingProps, marksChanged } from './use-marking.ts';

const stateWords = {
  sitting: 'Still sitting',
  'to-mark': 'To mark',
  marked: 'Ready to release',
  released: 'Released',
};

export function Results({ overview, nameOf, inOrder }: MarkingProps): ReactNode {
  const { id, classroomId, scripts, canEdit } = overview;
  const hidesNames = use(HidesNames);
  const hasTotals = overview.marking !== 'holistic';
  const resubmitting = useOpened<ScriptRow>();
  const saving = useAction((responseId: number) =>
    download(markingApi.download, { id: classroomId, responseId }),
  );
  return (
    <div className="with-aside">
      <Card title="Results" action={<Downloads overview={overview} />}>
        <Table label="Each student’s result" stacks>
          <thead>
            <tr>
              <th>Student</th>
              <th>Result</th>
              {hasTotals && <th>Total</th>}
              <th>State</th>
              <th>More</th>
            </tr>
          </thead>
          <tbody>
            {scripts.toSorted(inOrder).map((script) => {
              const { responseId, result, state, lateChanges, security } = script;
              const [name, isIn] = [nameOf(responseId), state !== 'sitting'];
              return (
                <tr key={responseId}>
                  <th scope="row" title={`Receipt ${script.receipt}`}>
                    {isIn ? (
                      <a className="row-title" href={markingUrl(id, 'students', responseId)}>
                        {name}
                      </a>
                    ) : (
                      name
                    )}
                  </th>
                  <LabelledCell label="Result">
                    {isIn && <Badge tone={resultBadge(result).tone}>{resultBadge(result).words}</Badge>}
                  </LabelledCell>
                  {hasTotals && (
                    <LabelledCell label="Total">
                      {isIn &&
                        result.outOf &&
                        (result.grade || !result.isComplete) &&
                        `${result.total} of ${result.outOf}`}
                    </LabelledCell>
                  )}
                  <LabelledCell label="State">
                    {lateChanges > 0 ? counted(lateChanges, 'late change') : stateWords[state]}
                  </LabelledCell>
                  <td>
                    <div className="cluster">
                      {isIn && !hidesNames && (
                        <Button
                          variant="link"
                          size="sm"
                          aria-label={`PDF for ${name}`}
                          onClick={() => saving.mutate(responseId)}
                        >
                          PDF
                        </Button>
                      )}
                      {security && !hidesNames && (
                        <a className="small" href={securityUrl(responseId)}>
                          {security.isReviewed ? 'Log reviewed' : `Log (${security.events})`}
                        </a>
                      )}
                      {canEdit && script.mayResubmit && (
                        <Button
                          variant="link"
                          size="sm"
                          aria-label={`Resubmission for ${name}`}
                          onClick={() => resubmitting.open({ ...script, name })}
                        >
                          Resubmission
                        </Button>
                      )}
                    </div>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </Table>
        {scripts.length === 0 && <p className="muted">Nobody has sat it yet.</p>}
      </Card>
      <div className="stack">
        <Spread scripts={scripts} />
        <Absent overview={overview} />
        {overview.mayOfferFurther && canEdit && (
          <Card title="Further opportunity">
            <p className="muted small">
              Once a year, the whole class can have a new task for this standard, and the higher grade stands.{' '}
              <a href={assessmentsUrl}>Make its paper</a>, and choose this assessment when you schedule it.
            </p>
          </Card>
        )}
      </div>
      {resubmitting.value && <ResubmissionDialog script={resubmitting.value} onClose={resubmitting.close} />}
    </div>
  );
}

function Downloads({ overview: { id, classroomId, scripts } }: { overview: MarkingOverview }): ReactNode {
  const saving = useAction((start: () => Promise<void>) => start());
  const responseIds = scripts.filter(({ state }) => state !== 'sitting').map(({ responseId }) => responseId);
  const choices: Record<string, () => Promise<void>> = {
    'Every script (zip)': () => download(markingApi.downloadMany, { id: classroomId, responseIds }),
    'Results (Excel)': () => download(markingApi.export, { id: classroomId, sittingId: id, format: 'xlsx' }),
    'Results (CSV)': () => download(markingApi.export, { id: classroomId, sittingId: id, format: 'csv' }),
  };
  if (responseIds.length === 0) return null;
  return (
    <Dropdown face="Download" look={{ variant: 'white', size: 'sm', isBusy: saving.isPending }}>
      {Object.entries(choices).map(([label, start]) => (
        <button key={label} type="button" onClick={() => saving.mutate(start)}>
          {label}
        </button>
      ))}
    </Dropdown>
  );
}

function Spread({ scripts }: { scripts: ScriptRow[] }): ReactNode {
  const bars = gradeSlugs.map((slug) => ({
    label: gradeWording[slug].words,
    values: [scripts.filter(({ result }) => result.grade === slug).length],
  }));
  if (scripts.every(({ result }) => !result.grade)) return null;
  return (
    <Card title="Grades">
      <BarChart
        label="Students at each grade"
        barHeading="Grade"
        series={[{ name: 'Students', colour: theme.colours.purple }]}
        bars={bars}
      />
    </Card>
  );
}

function Absent({ overview }: { overview: MarkingOverview }): ReactNode {
  const scheduling = useOpened();
  if (overview.absent.length === 0) return null;
  return (
    <Card title={`${overview.absent.length} not sat`}>
      <p className="muted small">{overview.absent.map(({ name }) => name).join(', ')}</p>
      {overview.catchUpId && <a href={sittingUrl(overview.catchUpId)}>Their catch-up is scheduled</a>}
      {overview.canEdit && !overview.catchUpId && (
        <Button variant="white" onClick={() => scheduling.open(true)}>
          Schedule a catch-up
        </Button>
      )}
      {scheduling.value && <CatchUpDialog sitting={overview} onClose={scheduling.close} />}
    </Card>
  );
}

function ResubmissionDialog({
  script: { responseId, name, isOnPaper },
  onClose,
}: {
  script: ScriptRow;
  onClose: () => void;
}): ReactNode {
  const [dueAt] = useState(() => defaultDueTime(new Date()));
  const form = useForm(
    markingApi.offerResubmission,
    { id: responseId, dueAt },
    { onSuccess: () => (onClose(), marksChanged(), toast('Resubmission offered')) },
  );
  return (
    <FormDialog title={`Resubmission for ${name}`} action="Offer resubmission" form={form} onClose={onClose}>
      <p>{`${isOnPaper ? 'You can then record a new grade.' : 'Their script opens again, without your comments.'} It can be given once, and can reach Achieved.`}</p>
      <TimeField label="Due" {...form.field('dueAt')} />
    </FormDialog>
  );
}

export function ReleaseDialog({
  overview: { id, scripts, absent, othersToSit, marking, stage },
  onClose,
}: {
  overview: MarkingOverview;
  onClose: () => void;
}): ReactNode {
  const count = (wanted: ScriptRow['state']): number =>
    scripts.filter(({ state }) => state === wanted).length;
  const form = useForm(
    markingApi.release,
    { id },
    {
      onSuccess: ({ released }) => (
        onClose(),
        marksChanged(),
        toast(`Released to ${counted(released, 'student')}`)
      ),
    },
  );
  return (
    <FormDialog
      title={`Release ${counted(count('marked'), 'result')}?`}
      action="Release"
      form={form}
      onClose={onClose}
    >
      <p>{`Students see their marks and your comments${marking === 'holistic' ? '' : ', with the answers and worked solutions'}. It closes the sitting, and cannot be undone.`}</p>
      {stage === 'open' && absent.length > 0 && (
        <Notice tone="error">{`The sitting is still open. ${counted(absent.length, 'student')} will be shut out, and will need a catch-up.`}</Notice>
      )}
      {count('to-mark') > 0 && (
        <Notice>{`${counted(count('to-mark'), 'script is', 'scripts are')} not fully marked, and will wait for a later release.`}</Notice>
      )}
      {absent.length + othersToSit > 0 && (
        <Notice tone="warning">{`${othersToSit > 0 ? 'Another sitting of this paper is still to close.' : `${counted(absent.length, 'student has', 'students have')} not sat it.`} Classmates could pass on what they see.`}</Notice>
      )}
    </FormDialog>
  );
}
