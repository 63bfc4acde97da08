import type { StudentClass } from '#shared/classrooms/schemas.ts';
import type { StudentTask } from '#shared/classrooms/tasks-api.ts';
import { studentClassWidget, studentJoinClassWidget } from '#shared/classrooms/widgets.ts';
import { hasLessons, standardLabel, type StandardOutline } from '#shared/curriculum/outline.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { Learner } from '#shared/learning/next-step.ts';
import type { PageContent } from '../layouts/document.tsx';
import { StandardRow } from '../learning/standard-row.tsx';
import { Badge } from '../parts/badge.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Row } from '../parts/row.tsx';
import { Widget } from '../parts/widget.tsx';

interface AttendedClass {
  attended: StudentClass;
  standards: StandardOutline[];
  tasks: StudentTask[];
  learner: Learner;
}

export function studentClassesPage(props: PropsOf<typeof studentJoinClassWidget>): PageContent {
  const body = (
    <>
      <PageHeading
        title="Your classes"
        lead="A class’s teachers see your work in that class’s standards, and nothing else."
      />
      <Widget of={studentJoinClassWidget} props={props} />
    </>
  );
  return { title: 'Your classes', section: '/classes', body };
}

export function studentClassPage({ attended, standards, tasks, learner }: AttendedClass): PageContent {
  const { id, classroomName, teacherName, status } = attended;
  const body = (
    <>
      <PageHeading title={classroomName} lead={`With ${teacherName}`}>
        {status === 'finished' && <Badge tone="neutral" words="Finished" />}
      </PageHeading>
      <div className="with-aside">
        <Widget of={studentClassWidget} props={{ classroomId: id, tasks }} />
        <section className="card">
          <h2>Standards</h2>
          <p className="muted small">
            {standards.length === 0
              ? 'Your teacher has not chosen any yet.'
              : 'This class’s teachers see your work in these.'}
          </p>
          <ul className="rows stacked">
            {standards.map((standard) =>
              hasLessons(standard) ? (
                <StandardRow key={standard.id} standard={standard} learner={learner} />
              ) : (
                <Row key={standard.id} title={standardLabel(standard)} detail="No lessons" />
              ),
            )}
          </ul>
        </section>
      </div>
    </>
  );
  const breadcrumbs = [
    { id: 'classes', label: 'Classes', url: '/classes' },
    { id: 'class', label: classroomName },
  ];
  return { title: classroomName, section: '/classes', breadcrumbs, body };
}
