import { pathwaysUrl, scholarshipsUrl } from '#shared/credits/urls.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { pathwayDemoWidget, pathwaysWidget, scholarshipListWidget } from '#shared/pathways/widgets.ts';
import { myNceaFrame } from '../credits/frame.tsx';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export function pathwaysPage(props: PropsOf<typeof pathwaysWidget>): PageContent {
  return myNceaFrame(pathwaysUrl, <Widget of={pathwaysWidget} props={props} />);
}

export function scholarshipsPage(props: PropsOf<typeof scholarshipListWidget>): PageContent {
  return myNceaFrame(scholarshipsUrl, <Widget of={scholarshipListWidget} props={props} />);
}

export function pathwayDemoPage(isSignedIn: boolean): PageContent {
  const body = (
    <>
      <PageHeading
        title="Try a pathway"
        lead="Type some NCEA results, and see where they could lead. Nothing is kept."
      >
        {!isSignedIn && (
          <a className="button" data-variant="white" href="/register">
            Make an account for the fit quiz
          </a>
        )}
      </PageHeading>
      <Widget of={pathwayDemoWidget} props={{}} />
    </>
  );
  return { title: 'Try a pathway', body };
}
