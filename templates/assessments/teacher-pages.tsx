import type { ReactNode } from 'react';
import type { MarkingOverview } from '#shared/assessments/marking-schemas.ts';
import type { LiveView, SittingSummary } from '#shared/assessments/sittings-api.ts';
import { assessmentsUrl, paperUrl } from '#shared/assessments/urls.ts';
import {
  assessmentEventWidget,
  desktopOnlyWidget,
  examPreviewWidget,
  markingWidget,
  paperBuilderWidget,
  teacherAssessmentsWidget,
} from '#shared/assessments/widgets.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

type Scheduling = NonNullable<PropsOf<typeof assessmentEventWidget>['scheduling']>;

const top = { id: 'assessments', label: 'Assessments', url: assessmentsUrl };

export function assessmentsPage(props: PropsOf<typeof teacherAssessmentsWidget>): PageContent {
  return {
    title: 'Assessments',
    section: assessmentsUrl,
    body: <Widget of={teacherAssessmentsWidget} props={props} />,
  };
}

export function builderPage(props: PropsOf<typeof paperBuilderWidget>): PageContent {
  const { title } = props.paper;
  return {
    title,
    section: assessmentsUrl,
    breadcrumbs: [top, { id: 'paper', label: title }],
    body: <Widget of={paperBuilderWidget} props={props} />,
  };
}

export function previewPage(props: PropsOf<typeof examPreviewWidget>): PageContent {
  return paperStep(
    props.paperId,
    props.preview.title,
    'Preview',
    <Widget of={examPreviewWidget} props={props} />,
  );
}

export function schedulePage(title: string, fault: string | null, scheduling: Scheduling): PageContent {
  const body = (
    <>
      <PageHeading title={`Schedule ${title}`} />
      {fault ? (
        <p className="notice" data-tone="warning">
          {`The paper is not ready. ${fault}`} <a href={paperUrl(scheduling.paperId)}>Go back to it</a>
        </p>
      ) : (
        <Widget of={assessmentEventWidget} props={{ scheduling }} />
      )}
    </>
  );
  return paperStep(scheduling.paperId, title, 'Schedule', body);
}

export function livePage(live: LiveView): PageContent {
  return sittingPage(live, live.title, <Widget of={assessmentEventWidget} props={{ live }} />);
}

export function markingPage(overview: MarkingOverview): PageContent {
  const body = (
    <>
      <Widget of={desktopOnlyWidget} props={{}} />
      <Widget of={markingWidget} props={{ overview }} />
    </>
  );
  return sittingPage(overview, `Marking ${overview.title}`, body);
}

function paperStep(id: number, title: string, step: string, body: ReactNode): PageContent {
  const breadcrumbs = [top, { id: 'paper', label: title, url: paperUrl(id) }, { id: 'step', label: step }];
  return { title: `${step}: ${title}`, section: assessmentsUrl, layout: 'reading', breadcrumbs, body };
}

function sittingPage(
  { classroomId, classroomName }: SittingSummary,
  title: string,
  body: ReactNode,
): PageContent {
  const breadcrumbs = [
    top,
    { id: 'classroom', label: classroomName, url: classroomUrl(classroomId, 'assessments') },
    { id: 'sitting', label: title },
  ];
  return { title, section: assessmentsUrl, breadcrumbs, body };
}
