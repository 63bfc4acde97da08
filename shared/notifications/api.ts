import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { moment, token } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';

const notification = z.object({
  topic: z.string(),
  title: z.string(),
  detail: z.string(),
  url: z.string(),
  createdAt: moment,
  isRead: z.boolean(),
});

export type Notification = z.output<typeof notification>;

export const notificationsApi = {
  list: endpoint({
    method: 'GET',
    path: '/notifications',
    summary: "The member's latest notifications, newest first",
    input: {},
    output: z.array(notification),
  }),
  markRead: endpoint({
    method: 'POST',
    path: '/notifications/read',
    summary: 'Mark notifications as read, up to the newest one that the member was shown',
    input: { upTo: z.iso.datetime() },
    output: done,
  }),
  unsubscribe: endpoint({
    method: 'POST',
    path: '/notifications/unsubscribe',
    summary: 'Stop the email digest or progress emails, with the token from one',
    input: { token },
    output: done,
  }),
};

export const notificationListWidget = widget('notification-list', {
  notifications: z.array(notification),
  wantsDigest: z.boolean(),
  /** The confirmed address that a digest would go to. */
  email: z.nullable(z.string()),
});

export const unsubscribeWidget = widget('unsubscribe', { token: z.string(), isProgress: z.boolean() });
