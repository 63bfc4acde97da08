import { profileApi } from '#shared/members/profile-api.ts';
import { statements } from '#shared/pathways/fit.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import {
  button,
  demoClient,
  downloadFrom,
  field,
  fill,
  heading,
  link,
  member,
  region,
} from '#tests/support/steps.ts';

const university = 'Demo University (fictional)';

test('a student finds a study area and a scholarship, and shares with one institution', async ({
  site,
  person,
}) => {
  const student = await member(site, 'NCEAStudent', 'Hine', 'Walker');
  await student.call(profileApi.updateNceaDetails, { agree: true, day: 1, month: 1, year: 2005 });
  const page = await person({ as: student });
  await page.goto('/pathways');
  await field(page, 'Year').selectOption('13');
  await field(page, 'Region').selectOption('Wellington');
  for (const { name, text } of statements)
    await field(page.getByRole('group', { name: text }), name === 'creating' ? 'Yes' : 'No').check();
  await expectAccessible(page);
  await button(page, 'See my study areas').click();
  await expect(region(page, 'Design and media')).toContainText('67% fit');
  await page.getByLabel('Allow sharing').click();
  await button(page, `Share with ${university}`).click();
  await page.getByRole('dialog').getByLabel('Region').check();
  await button(page, 'Share my details').click();
  await expect(page.getByText('Sees: Name, Region')).toBeVisible();

  const recruiter = await person({ as: await demoClient(site, 'recruiter') });
  await recruiter.goto('/');
  await button(recruiter, 'By name').click();
  await expect(region(recruiter, 'By study area')).toContainText(/^By study areaComputing/);
  await expectAccessible(recruiter);
  await link(recruiter, 'See who opted in').click();
  await field(recruiter, 'Region').selectOption('Wellington');
  await button(recruiter, 'Apply filters').click();
  await expect(heading(recruiter, '2 students')).toBeVisible();
  expect(await downloadFrom(button(recruiter, 'Export CSV'))).toContain('Hine Walker,,,,Wellington');
  await expectAccessible(recruiter);

  await page.reload();
  await expect(region(page, 'Who has seen your details')).toContainText('Exported');
  await expectAccessible(page);
  await button(page, `Withdraw from ${university}`).click();
  await expect(button(page, `Share with ${university}`)).toBeVisible();
  await button(recruiter, 'Apply filters').click();
  await expect(heading(recruiter, '1 student')).toBeVisible();

  await link(region(page, 'Design and media'), /open scholarships/).click();
  await button(page.getByRole('article', { name: 'Wellington Makers' }), 'Save and remind me').click();
  await expect(button(page, 'Stop saving')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'I qualify').click();
  await expect(page.getByRole('article')).toHaveText([/Wellington Makers/]);
});

test('a recruiter is approved and publishes an entry score and a scholarship, which a visitor finds', async ({
  site,
  person,
}) => {
  const applicant = await member(site, 'Recruiter', 'Tess', 'Moore');
  await site.query('update member_emails set confirmed_at = now() where email = $1', [applicant.email]);
  const page = await person({ as: applicant });
  await page.goto('/');
  await fill(page, { Institution: 'Kea College', 'Job title': 'Adviser' });
  await button(page, 'Ask for approval').click();
  await expect(page.getByText('Our staff are checking')).toBeVisible();
  await expectAccessible(page);

  const staff = await person({ as: await demoClient(site, 'staff') });
  await staff.goto('/staff/recruiters');
  await button(staff, 'Approve Tess Moore').click();
  await button(staff, 'Approve recruiter').click();
  await expect(region(staff, 'Approved recruiters')).toContainText('Kea College');
  await expectAccessible(staff);

  await link(page, 'Scholarships').click();
  await button(page, 'New scholarship').click();
  await fill(page, {
    Name: 'Kea Award',
    Description: 'For new teachers.',
    'Value in dollars': '2500',
    'Closing date': '2099-01-01',
  });
  await field(page, 'Study area').selectOption('Education');
  await expectAccessible(page);
  await button(page, 'Save scholarship').click();
  await expect(region(page, 'Scholarships')).toContainText('$2,500 · Education');
  await button(page, 'Set a score').click();
  await field(page, 'Study area').selectOption('Education');
  await button(page, 'Save score').click();
  await expect(region(page, 'Entry scores')).toContainText('Education: 150');

  const visitor = await person({ width: 390 });
  await visitor.goto('/contact');
  await link(visitor, 'Try a pathway').click();
  await button(visitor, 'Fill in an example').click();
  await button(visitor, 'Show my pathways').click();
  await expect(region(visitor, 'Where you stand')).toContainText('1 more reading credit');
  await expect(region(visitor, 'Education')).toContainText(/Kea College.*3 open scholarships/);
  await expectAccessible(visitor);
});
