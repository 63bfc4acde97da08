import type { RunState } from '#shared/learning/api.ts';
import { mistakesUrl } from '#shared/learning/urls.ts';
import { practiceRunWidget } from '#shared/learning/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export const runWording: Record<RunState['kind'], { title: string; lead?: string }> = {
  activity: { title: 'Your quiz' },
  review: { title: 'Review', lead: 'A few questions on skills that you made secure a while ago.' },
  placement: {
    title: 'Placement check',
    lead: 'One try at each question. They get harder when you are right, and easier when you are not.',
  },
  mistakes: {
    title: 'Another go',
    lead: 'Questions that you missed before, with new numbers where they can have them.',
  },
  test: { title: 'Practice test' },
  'live-game': { title: 'Live game' },
  'study-game': { title: 'Study game' },
};

export function runPage(run: RunState): PageContent {
  const body = (
    <>
      <PageHeading {...runWording[run.kind]} />
      <Widget of={practiceRunWidget} props={{ run }} />
    </>
  );
  return { title: runWording[run.kind].title, layout: 'reading', admits: { grapher: true }, body };
}

export function nothingToReviewPage(): PageContent {
  const body = (
    <div className="card empty-state">
      <h1>Nothing is due for review</h1>
      <p>A skill comes back a few days after you make it secure, and then less and less often.</p>
      <div className="cluster">
        <a className="button" href="/dashboard">
          See what is next
        </a>
        <a className="button" data-variant="white" href={mistakesUrl}>
          Past mistakes
        </a>
      </div>
    </div>
  );
  return { title: 'Review', layout: 'reading', body };
}
