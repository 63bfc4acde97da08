import { windowsOf } from '#server/domains/assessments/index.ts';
import { tasksOfStudent } from '#server/domains/classrooms/index.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { anyone, narrow, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import type { MemberData } from '#server/platform/member-data.ts';
import { isSameSecret, randomToken, sign } from '#server/platform/secrets.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import { accountApi } from '#shared/account/api.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import { taskUrl } from '#shared/classrooms/urls.ts';
import { hour, second } from '#shared/kit/dates.ts';
import { notFound } from '#shared/kit/errors.ts';

export const calendarMemberData: MemberData = {
  table: 'calendarFeeds',
  column: 'memberId',
  merge: 'discard',
  export: false,
  erase: 'delete',
};

export const calendarRoute: Route = route(
  accountApi.calendarFeed,
  signedIn,
  async ({ member }, { replace }) => {
    const nonce = randomToken();
    const feed = await db()
      .insertInto('calendarFeeds')
      .values({ memberId: member.id, nonce })
      .onConflict((conflict) =>
        conflict.column('memberId').doUpdateSet(replace ? { nonce } : { memberId: member.id }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    return { url: absoluteUrl(`/calendar/${fileNameOf(feed)}`) };
  },
);

/** A calendar program cannot sign in, so the address itself is the secret. */
const holdsFeedAddress = narrow(anyone, async (_, { request }) => {
  const given = String(request.params.token);
  const [, memberId = 0] = /^(\d{1,9})-/.exec(given) ?? [];
  const feed = await db()
    .selectFrom('calendarFeeds')
    .selectAll()
    .where('memberId', '=', Number(memberId))
    .executeTakeFirst();
  if (!feed || !isSameSecret(given, fileNameOf(feed))) throw notFound();
  return feed;
});

/** It holds titles and due times only: no name, progress or mark. */
export const calendarPage: Page = page('/calendar/:token', holdsFeedAddress, async ({ memberId }) => {
  const { ICalCalendar } = await import('ical-generator');
  const tasks = (await tasksOfStudent(memberId)).map((task) => ({
    path: taskUrl(task),
    summary: `Due: ${task.title} (${task.classroomName})`,
    start: task.dueAt,
    end: task.dueAt,
  }));
  const sittings = (await windowsOf(memberId)).map(({ id, title, classroomName, opensAt, closesAt }) => ({
    path: sitUrl(id),
    summary: `Assessment: ${title} (${classroomName})`,
    start: opensAt,
    end: closesAt,
  }));
  const events = [...tasks, ...sittings].map(({ path, summary, start, end }) => ({
    id: absoluteUrl(path),
    url: absoluteUrl(path),
    summary,
    start: new Date(start),
    end: new Date(end),
    stamp: now(),
  }));
  const calendar = new ICalCalendar({
    name: 'Fernpath',
    prodId: '//Fernpath//Due work//EN',
    ttl: (4 * hour) / second,
    events,
  });
  return { type: 'text/calendar', text: calendar.toString() };
});

function fileNameOf({ memberId, nonce }: { memberId: number; nonce: string }): string {
  return `${memberId}-${sign('calendar', nonce)}.ics`;
}
