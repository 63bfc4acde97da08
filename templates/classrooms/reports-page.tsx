import type { ReactNode } from 'react';
import { levelTones } from '#shared/classrooms/insight-rules.ts';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import { statusWording } from '#shared/classrooms/task-rules.ts';
import type { TaskProgress } from '#shared/classrooms/tasks-api.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { printButtonWidget } from '#shared/classrooms/widgets.ts';
import { formatDay, formatShortDay } from '#shared/kit/dates.ts';
import { counted } from '#shared/kit/text.ts';
import type { Named } from '#shared/members/names.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Badge } from '../parts/badge.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export interface StudentReport extends Named {
  id: number;
  name: string;
  studentId: string | null;
  standards: {
    label: string;
    number: string;
    lastTriedAt: Date | null;
    /** `slip` is the commonest named mistake at the grade that comes next. */
    skills: { title: string; level: number | null; levelName: string | null; slip: string | null }[];
  }[];
  tasks: (TaskProgress & { id: number; title: string; dueAt: Date })[];
}

export function reportsPage({
  classroom,
  reports,
  today,
}: {
  classroom: Classroom;
  reports: StudentReport[];
  today: Date;
}): PageContent {
  const title = reports.length === 1 ? 'Student report' : 'Student reports';
  const body = (
    <>
      <PageHeading
        title={title}
        lead={
          reports.length > 1 ? `${counted(reports.length, 'report')}. Each starts on a new page.` : undefined
        }
      >
        <Widget of={printButtonWidget} props={{}} />
      </PageHeading>
      {reports.map((report) => (
        <article key={report.id} className="card stack report">
          <div>
            <h2 className="section-title">{report.name}</h2>
            <p className="muted">{`${classroom.classroomName} · ${formatDay(today)}`}</p>
          </div>
          {report.standards.map((standard) => (
            <Skills key={standard.number} {...standard} />
          ))}
          {report.tasks.length > 0 && <Tasks tasks={report.tasks} />}
          <p className="muted small">
            Working grades are estimates from practice on Fernpath. They are not NCEA results.
          </p>
        </article>
      ))}
    </>
  );
  const breadcrumbs = [
    { id: 'classrooms', label: 'Classes', url: '/classrooms' },
    { id: 'classroom', label: classroom.classroomName, url: classroomUrl(classroom.Id) },
    { id: 'reports', label: title },
  ];
  return {
    title: `${title} for ${classroom.classroomName}`,
    section: '/classrooms',
    layout: 'reading',
    breadcrumbs,
    body,
  };
}

function Skills({ label, lastTriedAt, skills }: StudentReport['standards'][number]): ReactNode {
  return (
    <>
      <div className="spread">
        <h3>{label}</h3>
        <p className="muted small">
          {lastTriedAt ? `Last answer ${formatDay(lastTriedAt)}` : 'No answers yet'}
        </p>
      </div>
      <table>
        <Headings names={['Skill', 'Working grade', 'Recent slip']} />
        <tbody>
          {skills.map(({ title, level, levelName, slip }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              <td>
                <Badge tone={levelTones[level ?? -1] ?? 'neutral'} words={levelName ?? 'Not started'} />
              </td>
              <td className="small">{slip}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Tasks({ tasks }: Pick<StudentReport, 'tasks'>): ReactNode {
  return (
    <>
      <h3>Tasks</h3>
      <table>
        <Headings names={['Task', 'Status', 'Progress']} />
        <tbody>
          {tasks.map(({ id, title, dueAt, status, done, total, score }) => (
            <tr key={id}>
              <th scope="row">{title}</th>
              <td>
                <Badge {...statusWording[status]} />
              </td>
              <td className="small">{`Due ${formatShortDay(dueAt)} · ${done} of ${total}${score === null ? '' : ` · ${score}%`}`}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Headings({ names }: { names: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name}>{name}</th>
        ))}
      </tr>
    </thead>
  );
}
