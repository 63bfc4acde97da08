import { addressesOf, staffMember } from '#server/domains/members/index.ts';
import { aucklandDay } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { anyone } from '#server/platform/http/policy.ts';
import { pathId, queryText } from '#server/platform/http/visit.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { absoluteUrl, isDemo, settings } from '#server/platform/settings.ts';
import { area } from '#shared/kit/areas.ts';
import { privacyUrl, staffJobsUrl, staffMembersUrl, staffMetricsUrl } from '#shared/staff/urls.ts';
import { contactPage } from '#templates/staff/contact-page.tsx';
import { memberPage, membersPage } from '#templates/staff/member-pages.tsx';
import { outboxPage } from '#templates/staff/outbox-page.tsx';
import { privacyPage } from '#templates/staff/privacy-page.tsx';
import { jobsPage, metricsPage, supportPage } from '#templates/staff/staff-pages.tsx';
import { storedBanner } from './banner.ts';
import { stuckJobs } from './jobs.ts';
import { findMembers, memberRecord } from './members.ts';
import { readsOutbox } from './policies.ts';
import { privacyFacts } from './privacy.ts';
import { recentMessages } from './support.ts';

export const pages: Page[] = [
  page('/contact', anyone, async ({ member }, visit) => {
    const [address] = member ? await addressesOf(member.id) : [];
    return contactPage({
      email: address?.email ?? '',
      subject: queryText(visit, 'subject') ?? '',
      errorCode: queryText(visit, 'code')?.slice(0, 40),
      area: area.safeParse(queryText(visit, 'area')).data,
    });
  }),

  page(privacyUrl, anyone, () => privacyPage(privacyFacts())),

  page('/staff', staffMember, async () =>
    supportPage({ messages: await recentMessages(), banner: await storedBanner(), isDemo: isDemo() }),
  ),

  page(staffMembersUrl, staffMember, async (_, visit) => {
    const search = queryText(visit, 'search');
    return membersPage(search, await findMembers(search ?? ''));
  }),

  page(`${staffMembersUrl}/:id`, staffMember, async ({ member }, visit) =>
    memberPage(await memberRecord(member.id, pathId(visit))),
  ),

  page(staffMetricsUrl, staffMember, () => metricsPage(aucklandDay(now().getTime()).date)),

  page(staffJobsUrl, staffMember, async () => jobsPage(await stuckJobs(), Boolean(settings().SMTP_URL))),

  page('/outbox', readsOutbox, async (_, visit) => {
    const recipient = queryText(visit, 'to')?.trim();
    return outboxPage({ recipient, mails: await unsentMail(recipient), siteUrl: absoluteUrl('/') });
  }),
];
