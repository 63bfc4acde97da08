import type { PropsOf } from '#shared/kit/widget.ts';
import { contentErrorWidget } from '#shared/studio/widgets.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export function contentErrorPage(props: PropsOf<typeof contentErrorWidget>): PageContent {
  const [title, lead] = props.failedToLoad
    ? [
        'This activity could not load',
        'Your work is safe. Try again in a moment, and tell us if it keeps happening.',
      ]
    : [
        'Report a mistake',
        'It goes to whoever wrote this, without your name. Their reply comes to your notifications.',
      ];
  const body = (
    <>
      <PageHeading title={title} lead={lead} />
      <Widget of={contentErrorWidget} props={props} />
    </>
  );
  return { title, layout: 'reading', body };
}
