import { staffPlansUrl } from '#shared/billing/urls.ts';
import { staffPlansWidget } from '#shared/billing/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import type { PageContent } from '../layouts/document.tsx';
import { Widget } from '../parts/widget.tsx';
import { staffFrame } from '../staff/staff-frame.tsx';

export function staffPlansPage(props: PropsOf<typeof staffPlansWidget>): PageContent {
  return staffFrame(staffPlansUrl, <Widget of={staffPlansWidget} props={props} />);
}
