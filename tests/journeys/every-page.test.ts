import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button } from '#tests/support/steps.ts';

const pagesOf = {
  visitor: [
    '/',
    '/subjects',
    '/subjects/level-2/mathematics-and-statistics',
    '/standards/91269',
    '/search?search=factor',
    '/try/parts',
    '/try-an-assessment',
    '/register',
    '/sign-in',
    '/slip',
    '/forgot-password',
    '/contact',
    '/privacy',
    '/for-schools',
    '/for-classes',
    '/demo',
    '/gallery',
    '/outbox?to=nobody',
  ],
  Student: [
    '/dashboard',
    '/my-subjects',
    '/standards/91261',
    '/activities/1',
    '/activities/3',
    '/mistakes',
    '/review',
    '/practice-tests',
    '/classes',
    '/classes/1',
    '/rehearsal',
    '/sit/1',
    '/sit/4',
    '/notifications',
    '/account',
    '/account/data',
    '/pricing',
    '/coaching',
    '/family',
    '/study-game',
  ],
  Teacher: [
    '/classrooms',
    '/classrooms/1',
    '/classrooms/1?tab=students',
    '/classrooms/1?tab=tasks',
    '/classrooms/1?tab=standards',
    '/classrooms/1?tab=settings',
    '/classrooms/1/reports?student=9',
    '/standards/91261/teach',
    '/classrooms/1/slips',
    '/classrooms/1?tab=assessments',
    '/classrooms/1?tab=games',
    '/games/1/report',
    '/assessments',
    '/papers/1',
    '/papers/1/preview',
    '/papers/1/schedule',
    '/sittings/3',
    '/account/billing',
    '/school/verification',
    '/studio',
  ],
  'School admin': ['overview', 'teachers', 'departments', 'students', 'licence'].map(
    (tab) => `/school?tab=${tab}`,
  ),
  Parent: ['/dashboard'],
  Recruiter: ['/recruiter', '/recruiter/students'],
  Staff: [
    '/staff',
    '/staff/members?search=hall',
    '/staff/members/1',
    '/staff/metrics',
    '/staff/plans',
    '/staff/teachers',
    '/staff/schools',
    '/studio',
    '/studio/fixes',
  ],
};

for (const [account, urls] of Object.entries(pagesOf)) {
  test(`the demo's pages for ${account} are accessible, and fit a laptop and a phone`, async ({ person }) => {
    const page = await person();
    if (account !== 'visitor') {
      await page.goto('/sign-in');
      await button(page, account).click();
      await expect(button(page, /Account menu/)).toBeVisible();
    }
    for (const url of urls) {
      expect((await page.goto(url))!.status()).toBe(200);
      for (const width of [390, 1366]) {
        await page.setViewportSize({ width, height: 768 });
        await expectAccessible(page);
      }
    }
  });
}
