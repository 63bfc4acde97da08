import { type SecurityResults, studentSecurityResultsWidget } from '#shared/assessments/security-api.ts';
import { focusCaveat } from '#shared/assessments/security-rules.ts';
import { markingUrl } from '#shared/assessments/urls.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import { formatDayAndTime } from '#shared/kit/dates.ts';
import { fullName, type Named } from '#shared/members/names.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

interface SecurityPageProps {
  classroom: { id: number; name: string };
  sitting: { id: number; title: string };
  script: Named & { id: number };
  results: SecurityResults;
}

export function securityPage({ classroom, sitting, script, results }: SecurityPageProps): PageContent {
  const title = `Security log for ${fullName(script)}`;
  const body = (
    <>
      <PageHeading title={title} lead={`${sitting.title} · started ${formatDayAndTime(results.startedAt)}`} />
      <p className="notice" data-tone="info">
        <strong>This is context, never a verdict, and it changes no mark.</strong> {focusCaveat} Talk with{' '}
        {script.firstName} before you decide anything.
      </p>
      <Widget
        of={studentSecurityResultsWidget}
        props={{ classroomId: classroom.id, responseId: script.id, results }}
      />
    </>
  );
  const breadcrumbs = [
    { id: 'classes', label: 'Classes', url: '/classrooms' },
    { id: 'class', label: classroom.name, url: classroomUrl(classroom.id) },
    { id: 'sitting', label: sitting.title, url: markingUrl(sitting.id, 'results') },
    { id: 'security', label: fullName(script) },
  ];
  return { title, section: '/classrooms', breadcrumbs, body };
}
