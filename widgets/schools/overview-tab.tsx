import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatDay, formatShortDay } from '#shared/kit/dates.ts';
import { counted, percentage } from '#shared/kit/text.ts';
import { theme } from '#shared/kit/theme.ts';
import { type SchoolOverview, weeksInOverview } from '#shared/schools/api.ts';
import { schoolUrl } from '#shared/schools/urls.ts';
import type { Administered } from '#shared/schools/widgets.ts';
import { useAppDispatch, useAppSelector } from '../store.ts';
import { BarChart } from '../ui/bar-chart.tsx';
import { Card, Notice } from '../ui/surfaces.tsx';
import { departmentChosen } from './school-slices.ts';
import { ClassUse, ExportMenu, UseTable } from './use-tables.tsx';

type Props = Administered & { schoolId: number; overview: SchoolOverview };

const period = `in the last ${weeksInOverview} weeks`;

export function OverviewTab({ schoolId, overview, ...administered }: Props): ReactNode {
  const { students, active, secured, weeks } = overview.overviewInfo;
  const { seats, licences } = administered;
  const current = licences.find(({ state }) => state === 'current');
  return (
    <>
      <Expired {...administered} />
      <Waiting {...administered} />
      <div className="columns">
        {seats && (
          <Figure title="Seats used" value={seats.taken} of={seats.total}>
            {current
              ? `The licence runs to ${formatDay(current.lastDay)}.`
              : 'The licence has still to start.'}
          </Figure>
        )}
        <Figure title="Students active" value={active} of={students}>
          {`${percentage(active, students)}% practised ${period}.`}
        </Figure>
        <Figure title="Skills made secure" value={secured}>
          {active > 0
            ? `${(secured / active).toFixed(1)} for each active student, ${period}.`
            : `None ${period}.`}
        </Figure>
      </div>
      <div className="columns wide">
        <WeeklyChart title="Students active, by week" name="Students" of="active" weeks={weeks} />
        <WeeklyChart title="Skills made secure, by week" name="Skills" of="secured" weeks={weeks} />
      </div>
      <ByDepartment schoolId={schoolId} overview={overview} />
    </>
  );
}

function Expired({ licences: [latest], isRenewalAsked }: Administered): ReactNode {
  if (latest?.state !== 'expired') return null;
  return (
    <Notice tone="warning">
      {`Your licence ended on ${formatDay(latest.lastDay)}. Students are on the daily free time, with all their work. `}
      {isRenewalAsked ? (
        'We have your request to renew, and will reply by email.'
      ) : (
        <a href={schoolUrl('licence')}>Renew the licence</a>
      )}
    </Notice>
  );
}

function Waiting({ teacherRequests, studentRequests }: Administered): ReactNode {
  const waiting = [
    { tab: 'teachers', who: 'teacher', count: teacherRequests },
    { tab: 'students', who: 'student', count: studentRequests },
  ] as const;
  return waiting.map(
    ({ tab, who, count }) =>
      count > 0 && (
        <Notice key={tab}>
          {`${counted(count, `${who} has`, `${who}s have`)} asked to join. `}
          <a href={schoolUrl(tab)}>{`See the ${tab} waiting`}</a>
        </Notice>
      ),
  );
}

function Figure({
  title,
  value,
  of,
  children,
}: {
  title: string;
  value: number;
  of?: number;
  children: string;
}): ReactNode {
  return (
    <Card title={title}>
      <Amount>
        <strong>{value.toLocaleString('en-NZ')}</strong>
        {of !== undefined && ` of ${of.toLocaleString('en-NZ')}`}
      </Amount>
      {of !== undefined && <progress value={value} max={Math.max(1, of)} aria-label={title} />}
      <p className="muted small">{children}</p>
    </Card>
  );
}

interface WeeklyChartProps {
  title: string;
  name: string;
  of: 'active' | 'secured';
  weeks: SchoolOverview['overviewInfo']['weeks'];
}

function WeeklyChart({ title, name, of, weeks }: WeeklyChartProps): ReactNode {
  const colour = of === 'active' ? theme.colours.purple : theme.colours.mintDark;
  return (
    <Card title={title}>
      <BarChart
        label={`${title}, in numbers`}
        barHeading="Week starting"
        series={[{ name, colour }]}
        bars={weeks.map((week) => ({ label: formatShortDay(week.startsAt), values: [week[of]] }))}
      />
    </Card>
  );
}

function ByDepartment({ schoolId, overview }: Pick<Props, 'schoolId' | 'overview'>): ReactNode {
  const dispatch = useAppDispatch();
  const currentId = useAppSelector((state) => state.school.currentDepartmentId);
  const { departments } = overview.overviewInfo;
  const current = departments.find(({ id }) => id === currentId);
  const rows = departments.map((department) => ({
    ...department,
    teacherName: department.headName,
    title: (
      <button
        type="button"
        className="row-title"
        aria-pressed={department === current}
        onClick={() => dispatch(departmentChosen(department.id))}
      >
        {department.name}
      </button>
    ),
  }));
  return (
    <>
      <Card title="By department" action={<ExportMenu schoolId={schoolId} />}>
        {current ? (
          <UseTable label="Use by department" headings={['Department', 'Head']} rows={rows} />
        ) : (
          <p className="muted">
            Classes appear here once your teachers are approved.{' '}
            <a href={schoolUrl('teachers')}>Invite teachers</a>, or{' '}
            <a href={schoolUrl('students')}>upload your roll</a>.
          </p>
        )}
      </Card>
      {current && (
        <Card title={`By class: ${current.name}`}>
          <ClassUse classes={overview.departmentClasses[current.id] ?? []} />
        </Card>
      )}
    </>
  );
}

const Amount = styled.p`
  color: var(--muted);

  strong {
    color: var(--text);
    font-size: 36px;
    line-height: 1;
  }
`;
