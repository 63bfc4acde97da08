import { Bell } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { saveAccountCall } from '#shared/account/details.ts';
import { formatDay, formatShortDay, formatTime } from '#shared/kit/dates.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { notificationListWidget, notificationsApi } from '#shared/notifications/api.ts';
import { menu } from '../account/menu-slice.ts';
import { call } from '../runtime/api.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { refresh, useAction, useCall } from '../runtime/queries.ts';
import { useReturnToTab } from '../runtime/use-address.ts';
import { useAppDispatch } from '../store.ts';
import { Checkbox } from '../ui/choices.tsx';
import { Badge, Card, EmptyState, Row } from '../ui/surfaces.tsx';
import { toast } from '../ui/toasts.tsx';

type Props = PropsOf<typeof notificationListWidget>;

export const widget = defineWidget(notificationListWidget, NotificationList);

/** Seeing them is reading them. Those that were new stay marked for this visit. */
function NotificationList({ notifications: firstData, ...digest }: Props): ReactNode {
  const dispatch = useAppDispatch();
  const { data: notifications = [] } = useCall(notificationsApi.list, {}, firstData);
  const upTo = notifications.find(({ isRead }) => !isRead)?.createdAt;
  useReturnToTab(() => refresh(notificationsApi.list));

  useEffect(() => {
    // At worst they are shown as new once more.
    if (upTo)
      call(notificationsApi.markRead, { upTo })
        .then(() => dispatch(menu.fetch()))
        .catch(() => {});
  }, [upTo, dispatch]);

  return (
    <div className="with-aside">
      {notifications.length === 0 ? (
        <EmptyState
          icon={Bell}
          title="Nothing new"
          text="News of tasks, due times and requests to join a class appears here."
        />
      ) : (
        <Card title="Latest">
          <ul className="rows">
            {notifications.map(({ topic, title, detail, url, createdAt, isRead }) => (
              <Row key={topic} title={title} url={url} detail={detail}>
                <span className="cluster end">
                  {!isRead && <Badge tone="info">New</Badge>}
                  <span className="muted small unbroken">{sentAt(createdAt)}</span>
                </span>
              </Row>
            ))}
          </ul>
        </Card>
      )}
      <Digest {...digest} />
    </div>
  );
}

function Digest({ wantsDigest, email }: Omit<Props, 'notifications'>): ReactNode {
  const [isOn, setOn] = useState(wantsDigest);
  const saving = useAction(
    (classMail: boolean) => call(saveAccountCall, { classMail }),
    ({ classMail }) => {
      setOn(classMail);
      toast(classMail ? 'The digest is on' : 'The digest is off');
    },
  );
  return (
    <Card title="By email">
      {email ? (
        <Checkbox
          name="classMail"
          label="Email me a digest"
          hint={`To ${email} at 4 pm, on days when something is unread.`}
          value={saving.isPending ? saving.variables : isOn}
          onChange={saving.mutate}
        />
      ) : (
        <p className="muted">
          For a daily digest, first <a href="/account">confirm an email address</a>.
        </p>
      )}
    </Card>
  );
}

function sentAt(moment: string): string {
  return formatDay(moment) === formatDay(new Date()) ? formatTime(moment) : formatShortDay(moment);
}
