import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { StudentProgress } from '#shared/assessments/marking-schemas.ts';
import { percentageOf, resultBadge, resultInWords } from '#shared/assessments/results.ts';
import { markingUrl } from '#shared/assessments/urls.ts';
import { formatShortDay } from '#shared/kit/dates.ts';
import type { SpreadsheetFormat } from '#shared/kit/files.ts';
import { useClassroom } from '../classrooms/use-classroom.ts';
import { download } from '../runtime/download.ts';
import { useAction, useCall } from '../runtime/queries.ts';
import { useDialogValue } from '../runtime/use-address.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Card, Row } from '../ui/surfaces.tsx';
import { Table } from '../ui/table.tsx';

export function Markbook(): ReactNode {
  const { Id: id } = useClassroom();
  const opened = useDialogValue('student');
  const saving = useAction((format: SpreadsheetFormat) => download(markingApi.export, { id, format }));
  const exports = (
    <div className="cluster">
      {(['xlsx', 'csv'] as const).map((format) => (
        <Button key={format} variant="white" size="sm" onClick={() => saving.mutate(format)}>
          {format === 'csv' ? 'Export CSV' : 'Export Excel'}
        </Button>
      ))}
    </div>
  );
  return (
    <Card title="Markbook" action={exports}>
      <Loaded query={useCall(markingApi.markbook, { id })} what="the markbook">
        {({ assessments, students }) => (
          <Table label="Students by assessments">
            <thead>
              <tr>
                <th>Student</th>
                {assessments.map((assessment) => (
                  <th key={assessment.id}>
                    <a href={markingUrl(assessment.id, 'results')}>{assessment.title}</a>
                    <br />
                    {formatShortDay(assessment.date)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {students.map((student) => (
                <tr key={student.id}>
                  <th scope="row">
                    <button
                      type="button"
                      title="See their progress"
                      onClick={() => opened.open(String(student.id))}
                    >
                      {student.name}
                    </button>
                  </th>
                  {student.entries.map((entry, index) => (
                    <td key={index}>
                      <Entry entry={entry} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Loaded>
      {opened.value && <ProgressDialog studentId={Number(opened.value)} onClose={opened.close} />}
    </Card>
  );
}

function Entry({ entry }: Pick<StudentProgress['assessments'][number], 'entry'>): ReactNode {
  if (!entry) return <span className="muted small">No result</span>;
  const { sittingId, responseId, result, isReleased } = entry;
  return (
    <>
      <ResultLink
        className="badge"
        data-tone={resultBadge(result).tone}
        href={markingUrl(sittingId, 'students', responseId)}
      >
        {resultInWords(result)}
      </ResultLink>
      {result.isComplete && !isReleased && <span className="muted small"> not released</span>}
    </>
  );
}

function ProgressDialog({ studentId, onClose }: { studentId: number; onClose: () => void }): ReactNode {
  const query = useCall(markingApi.progress, { id: useClassroom().Id, studentId });
  return (
    <Dialog title={query.data?.name ?? 'Progress'} shape="wide" onClose={onClose}>
      <Loaded query={query} what="their results">
        {({ assessments }) => (
          <ul className="rows wrapping">
            {assessments.map(({ id, title, date, entry, classPercentage }) => {
              const own = entry && percentageOf(entry.result);
              return (
                <Row key={id} title={title} detail={formatShortDay(date)}>
                  <div className="cluster end">
                    <div>
                      <Entry entry={entry} />
                    </div>
                    <div className="completion">
                      {own !== null && (
                        <progress value={own} max={100} aria-label={`Their marks in ${title}`} />
                      )}
                      {own !== null && (
                        <p className="muted small">{`${own}%${classPercentage === null ? '' : `, and the class’s mean is ${classPercentage}%`}`}</p>
                      )}
                    </div>
                  </div>
                </Row>
              );
            })}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}

const ResultLink = styled.a`
  &:not(:hover) {
    text-decoration: none;
  }
`;
