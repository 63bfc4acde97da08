import type { PropsOf } from '#shared/kit/widget.ts';
import { notificationListWidget, unsubscribeWidget } from '#shared/notifications/api.ts';
import type { PageContent } from '../layouts/document.tsx';
import { PageHeading } from '../parts/page-heading.tsx';
import { Widget } from '../parts/widget.tsx';

export function notificationsPage(props: PropsOf<typeof notificationListWidget>): PageContent {
  const body = (
    <>
      <PageHeading title="Notifications" />
      <Widget of={notificationListWidget} props={props} />
    </>
  );
  return { title: 'Notifications', body };
}

/** It takes a click, since mail programs open links to check them. */
export function unsubscribePage(token: string, isProgress: boolean): PageContent {
  const title = isProgress ? 'Stop progress emails' : 'Stop the email digest';
  const body = (
    <div className="card stack">
      <h1>{title}</h1>
      <Widget of={unsubscribeWidget} props={{ token, isProgress }} />
    </div>
  );
  return { title, layout: 'narrow', body };
}
