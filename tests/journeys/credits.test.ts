import { profileApi } from '#shared/members/profile-api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { oneCreditShort } from '#tests/support/result-sets.ts';
import { button, demoClient, field, heading, link, member, region } from '#tests/support/steps.ts';

test('a Year 13 student one reading credit short gets a plan and a scholarship, and is seen by one recruiter and a parent', async ({
  person,
  site,
}) => {
  const student = await member(site, 'NCEAStudent', 'Aroha', 'Tane');
  await student.call(profileApi.updateNceaDetails, {
    agree: true,
    currentYear: 13,
    day: 1,
    month: 1,
    year: 2005,
  });
  const page = await person({ as: student });
  await page.goto('/');
  await link(page, 'My NCEA').click();
  const [first, ...others] = oneCreditShort.split(' ').map((result) => [result.slice(0, -1), result.at(-1)]);
  await button(page, 'Add a result').click();
  await field(page.getByRole('dialog'), 'Standard').fill(first![0]!);
  await button(page, 'Add result').click();
  await button(page, 'Paste or upload a table').click();
  await field(page, 'Paste your results').fill(['Standard,Grade', ...others].join('\n'));
  await button(page, 'Add results').click();
  await expect(region(page, 'University Entrance').getByRole('listitem').first()).toHaveText(
    /^1 more reading credit/,
  );
  await field(region(page, 'What if?'), 'Standard').fill('91106');
  await button(page, 'Try it').click();
  await expect(region(page, 'What if?')).toContainText(/You would gain:.*University Entrance/);
  await expectAccessible(page);

  await link(page, 'Weekly plan').click();
  await button(page, 'Set a goal').click();
  await field(page, 'University Entrance').check();
  await button(page, 'Plan my week').click();
  await expect(region(page, 'Unfamiliar texts 91100')).toContainText('the 1 reading credit you still need');

  await link(page, 'Scholarships').click();
  await button(page, 'Save and remind me').click();
  await expect(button(page, 'Stop saving')).toBeVisible();
  await link(page, 'Pathways').click();
  await page.getByLabel('Allow sharing').click();
  await button(page, 'Share with Demo University (fictional)').click();
  await button(page, 'Share my details').click();
  await expect(page.getByText('Sees: Name')).toBeVisible();
  expect(await (await demoClient(site, 'recruiter')).page('/recruiter/students')).toContain('Aroha Tane');
  const other = await demoClient(site, { login: 'other-recruiter@demo.example' });
  expect(await other.page('/recruiter/students')).not.toContain('Aroha');

  await link(page, 'Parents').click();
  await button(page, 'Make a code').click();
  const parent = await person({ as: await member(site, 'Parent') });
  await parent.goto('/');
  await field(parent, 'Code from your child').fill(await page.getByText(/^\w{5}-\w{5}$/).innerText());
  await button(parent, 'Link').click();
  await expect(heading(parent, 'Aroha’s week')).toBeVisible();
  await expect(parent.getByRole('main')).toContainText('1 more reading credit');
  await button(parent, 'Choose Student monthly').click();
  await button(parent, 'Pay $19.00').click();
  await expect(region(parent, 'Aroha’s plan')).toContainText('It renews on');
});

test('a teacher offers an internal for credits, and a student enrols', async ({ person, site }) => {
  const teacher = await person({ as: await demoClient(site, 'teacher') });
  await teacher.goto('/assessments');
  await link(teacher, 'For credits').click();
  await button(teacher, /^Stop offering: Trigonometry internal/).click();
  await button(teacher, /^Offer for credits: Trigonometry internal/).click();
  await expect(teacher.getByText('nobody has enrolled yet')).toBeVisible();
  await expectAccessible(teacher);

  const student = await person({ as: await demoClient(site, 'student'), width: 390 });
  await student.goto('/credits');
  await button(student, 'Enrol for Trigonometry internal').click();
  await expect(link(student, 'Go to the assessment')).toBeVisible();
  await expectAccessible(student);
  await teacher.reload();
  await expect(teacher.getByText('enrolled: Mere Hall')).toBeVisible();
});
