import * as z from 'zod/mini';
import { activityType } from '#shared/curriculum/outline.ts';
import { endpoint } from '#shared/kit/endpoint.ts';
import { id, token } from '#shared/kit/fields.ts';
import { destination, newPassword } from '#shared/members/api.ts';
import { banner } from '#shared/staff/banner.ts';

export const link = z.object({ label: z.string(), url: z.string() });

export const menuInfo = z.object({
  member: z.boolean(),
  name: z.nullable(z.string()),
  initials: z.nullable(z.string()),
  links: z.array(link),
  actionButton: z.nullable(link),
  ctaButton: z.nullable(link),
  bannerData: z.nullable(banner),
  unreadNotifications: z.int(),
});

export const breadcrumb = z.object({ id: z.string(), label: z.string(), url: z.optional(z.string()) });

export type MenuInfo = z.output<typeof menuInfo>;
export type Breadcrumb = z.output<typeof breadcrumb>;

export const visitorMenu: MenuInfo = {
  member: false,
  name: null,
  initials: null,
  links: [{ label: 'Subjects', url: '/subjects' }],
  actionButton: { label: 'Register', url: '/register' },
  ctaButton: { label: 'Sign in', url: '/sign-in' },
  bannerData: null,
  unreadNotifications: 0,
};

export const accountApi = {
  menuInfo: endpoint({
    method: 'GET',
    path: '/menu/menu-info',
    summary: "The menu for the member's role, or for a visitor",
    input: {},
    output: menuInfo,
  }),
  nextActivity: endpoint({
    method: 'GET',
    path: '/dashboard/student/next-activity',
    summary: 'What to do next; for a new student, a first lesson. Null when every lesson is done',
    input: {},
    output: z.nullable(z.object({ id, type: activityType, url: z.string(), reason: z.string() })),
  }),
  calendarFeed: endpoint({
    method: 'POST',
    path: '/member/calendar-feed',
    summary: "The private address of the member's calendar of due work. Replacing it ends the old one",
    input: { replace: z.optional(z.boolean()) },
    output: z.object({ url: z.string() }),
  }),
  claim: endpoint({
    method: 'POST',
    path: '/auth/claim-account',
    summary: "Make a managed account the student's own, leaving the classes that they do not keep",
    input: { token, password: newPassword, keepClassrooms: z.array(id) },
    output: destination,
  }),
};
