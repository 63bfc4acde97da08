import type { CoachingView } from '#shared/coaching/schemas.ts';
import { coachingWidget } from '#shared/coaching/widgets.ts';
import { coachingUrl } from '#shared/credits/urls.ts';
import { myNceaFrame } from '../credits/frame.tsx';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';

export function coachingPage(coaching: CoachingView): PageContent {
  return myNceaFrame(coachingUrl, <Widget of={coachingWidget} props={{ coaching }} />);
}
