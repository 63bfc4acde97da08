import { parentApi } from '#shared/parents/api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, demoClient, field, heading, link, member, region } from '#tests/support/steps.ts';

test('a parent links by code, reads the week and pays, until the student ends the link', async ({
  person,
  site,
}) => {
  const student = await person({ as: await member(site, 'NCEAStudent', 'Tama') });
  const parent = await person({ as: await member(site, 'Parent', 'Hine') });

  await student.goto('/family');
  await button(student, 'Make a code').click();
  const code = await region(student, 'Give a code')
    .getByText(/^\w{5}-\w{5}$/)
    .innerText();

  await parent.goto('/');
  await field(parent, 'Code from your child').fill(code.toLowerCase());
  await button(parent, 'Link').click();
  await expect(heading(parent, 'Tama’s week')).toBeVisible();
  await parent.getByLabel('Email me each week').click();
  await expect(parent.getByText('The weekly email is on')).toBeVisible();
  await button(parent, 'Choose Student monthly').click();
  await button(parent, 'Pay $19.00').click();
  await expect(region(parent, 'Tama’s plan')).toContainText('It renews on');
  await expect(parent.getByLabel('Email me each week')).toBeChecked();
  await expectAccessible(parent);

  await student.reload();
  await expect(region(student, 'Tama’s week')).toHaveText(
    (await region(parent, 'Tama’s week').textContent())!,
  );
  await link(parent, 'Receipts and cards').click();
  await expect(region(parent, 'Payments')).toContainText('for Tama');
  await button(student, 'End the link to Hine Hall').click();
  await button(student, 'End the link').click();
  await expect(student.getByText('No parent is linked.')).toBeVisible();
  await parent.goto('/');
  await expect(heading(parent, 'Link to your child')).toBeVisible();
});

test('a student approves a request, and a covered child is pointed out before paying', async ({
  person,
  site,
}) => {
  const asker = await demoClient(site, 'parent');
  const parent = await person({ as: asker, width: 390 });
  await parent.goto('/');
  await button(parent, 'Choose Student yearly').click();
  await expect(parent.getByRole('dialog')).toContainText('Mere has unlimited time from');
  await button(parent, 'Do not pay').click();
  await parent.getByText('No code? Send a request').click();
  await field(parent, 'Your child’s email').fill('free-student@demo.example');
  await button(parent, 'Send the request').click();
  await expect(parent.getByText('14 days to approve')).toBeVisible();
  await expectAccessible(parent);

  const student = await person({ as: await demoClient(site, 'freeStudent') });
  await student.goto('/family');
  await expect(region(student, 'Asking to link')).toContainText('parent@demo.example');
  await expectAccessible(student);
  await button(student, 'Approve Moana Hall').click();
  await expect(region(student, 'Who can see your week')).toContainText('Moana Hall');

  await parent.reload();
  await button(parent, 'Finn Baker').click();
  await button(parent, 'End the link to Finn').click();
  await button(parent, 'End the link').click();
  await expect(heading(parent, 'Mere’s week')).toBeVisible();
  expect((await asker.call(parentApi.overview)).children).toHaveLength(1);
});
