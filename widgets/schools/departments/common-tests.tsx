import type { ReactNode } from 'react';
import { type CommonTest, commonTestsCall } from '#shared/assessments/common-tests-api.ts';
import { gradeSlugs } from '#shared/assessments/schemas.ts';
import { gradeWording } from '#shared/assessments/results.ts';
import { formatDay } from '#shared/kit/dates.ts';
import { useCall } from '../../runtime/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Card } from '../../ui/surfaces.tsx';
import { LabelledCell, Table } from '../../ui/table.tsx';

export function CommonTests({
  schoolId,
  departmentId,
}: {
  schoolId: number;
  departmentId: number;
}): ReactNode {
  const query = useCall(commonTestsCall, { id: schoolId, departmentId });
  return (
    <Card title="Common tests">
      <Loaded query={query} what="the common tests">
        {(tests) =>
          tests.length === 0 ? (
            <p className="muted">
              When a teacher schedules one paper for several of these classes, their results are compared
              here.
            </p>
          ) : (
            tests.map((test, index) => <Comparison key={index} {...test} />)
          )
        }
      </Loaded>
    </Card>
  );
}

function Comparison({ title, date, classes }: CommonTest): ReactNode {
  const isGraded = classes.some(({ grades }) => grades.some(Boolean));
  const gradeNames = isGraded ? gradeSlugs.map((slug) => gradeWording[slug].words) : [];
  return (
    <>
      <h3>{`${title}, ${formatDay(date)}`}</h3>
      <Table label={`${title}, by class`} stacks>
        <thead>
          <tr>
            {['Class', 'Marked', 'Mean', ...gradeNames].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map(({ id, name, marked, meanPercentage, grades }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td data-label="Marked">{marked}</td>
              <LabelledCell label="Mean">
                {meanPercentage !== null && (
                  <>
                    {`${meanPercentage}%`}
                    <progress value={meanPercentage} max={100} aria-hidden />
                  </>
                )}
              </LabelledCell>
              {gradeNames.map((grade, index) => (
                <td key={grade} data-label={grade}>
                  {grades[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}
