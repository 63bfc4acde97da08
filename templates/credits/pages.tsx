import { assessmentsUrl } from '#shared/assessments/urls.ts';
import type { Offerable } from '#shared/credits/api.ts';
import { creditsUrl } from '#shared/credits/urls.ts';
import { creditOffersWidget, earnCreditsWidget } from '#shared/credits/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';
import { myNceaFrame } from './frame.tsx';

export function creditsPage(props: PropsOf<typeof earnCreditsWidget>): PageContent {
  return myNceaFrame(creditsUrl, <Widget of={earnCreditsWidget} props={props} />);
}

export function creditOffersPage(sittings: Offerable[]): PageContent {
  const title = 'Assessments for credits';
  return {
    title,
    section: assessmentsUrl,
    layout: 'reading',
    breadcrumbs: [
      { id: 'assessments', label: 'Assessments', url: assessmentsUrl },
      { id: 'offers', label: title },
    ],
    body: (
      <>
        <PageHeading
          title={title}
          lead="Offer an internal that your school will report to NZQA. Students who enrol see its released grade among their official results. Fernpath itself awards and reports no credits."
        />
        <Widget of={creditOffersWidget} props={{ sittings }} />
      </>
    ),
  };
}
