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
export function unsubscribePage(token: string): PageContent {
  const body = (
    <div className="card stack">
      <h1>Stop the email digest</h1>
      <Widget of={unsubscribeWidget} props={{ token }} />
    </div>
  );
  return { title: 'Stop the email digest', layout: 'narrow', body };
}
