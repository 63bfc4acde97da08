import { classesOf } from '#server/domains/classrooms/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { sampleQuestion } from '#server/domains/learning/index.ts';
import { findToken } from '#server/domains/members/index.ts';
import { parentHome } from '#server/domains/parents/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { anyone, anyoneInDemo, signedIn } from '#server/platform/http/policy.ts';
import { queryText } from '#server/platform/http/visit.ts';
import { homeUrl } from '#shared/members/roles.ts';
import { claimPage } from '#templates/account/account-pages.tsx';
import { dashboardPage } from '#templates/account/dashboard-page.tsx';
import { aboutDemoPage, galleryPage } from '#templates/account/demo-pages.tsx';
import { homePage } from '#templates/account/home-page.tsx';
import { expiredLinkPage } from '#templates/members/link-pages.tsx';
import { dashboardOf } from './dashboard.ts';

export const pages: Page[] = [
  page('/', anyone, ({ member }) =>
    member
      ? { redirect: homeUrl(member) }
      : homePage({ subjects: catalogue().subjects, question: sampleQuestion('home') }),
  ),

  page('/dashboard', signedIn, async ({ member }) => {
    if (homeUrl(member) !== '/dashboard') return { redirect: homeUrl(member) };
    if (member.primaryRole === 'Parent') return parentHome(member);
    return dashboardPage({
      member,
      ...(await dashboardOf(member)),
    });
  }),

  page('/claim-account', anyone, async (_, visit) => {
    const token = queryText(visit, 'token') ?? '';
    const found = await findToken('claim-account', token);
    if (!found?.email) return expiredLinkPage('/forgot-password');
    return claimPage({
      token,
      email: found.email,
      firstName: found.firstName,
      classes: await classesOf(found.memberId),
    });
  }),

  page('/demo', anyoneInDemo, () => aboutDemoPage()),
  page('/gallery', anyoneInDemo, ({ member }) => galleryPage(member?.primaryRole === 'Teacher')),
];
