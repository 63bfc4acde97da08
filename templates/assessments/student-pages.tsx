import { assessmentDemoWidget, assessmentWidget, rehearsalWidget } from '#shared/assessments/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';

export function sitPage(title: string, props: PropsOf<typeof assessmentWidget>): PageContent {
  return {
    title,
    section: '/classes',
    layout: props.responseId ? 'standard' : 'reading',
    body: <Widget of={assessmentWidget} props={props} />,
  };
}

export function rehearsalPage(questions: PropsOf<typeof rehearsalWidget>['questions']): PageContent {
  return {
    title: 'Rehearse an assessment',
    section: '/classes',
    body: <Widget of={rehearsalWidget} props={{ questions }} />,
  };
}

export function assessmentDemoPage(
  questions: PropsOf<typeof assessmentDemoWidget>['questions'],
): PageContent {
  return { title: 'Try an assessment', body: <Widget of={assessmentDemoWidget} props={{ questions }} /> };
}
