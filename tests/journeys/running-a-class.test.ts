import { createHmac } from 'node:crypto';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import {
  button,
  chooseList,
  field,
  fill,
  heading,
  link,
  member,
  openMailedLink,
  teacherWithAlgebra,
} from '#tests/support/steps.ts';

test('a teacher adds, finds, groups, moves and removes students, and drops a leaver with the next list', async ({
  person,
  site,
}) => {
  const { teacher, id, url } = await teacherWithAlgebra(site);
  await teacher.call(classroomsApi.create, { classroomName: '12 Stats' });
  await teacher.call(classroomsApi.uploadClassList, {
    id,
    file: new File(['First name,Surname\nAna,Fifita\nBen,Clarke\nIsla,Reid'], 'class.csv'),
  });
  const page = await person({ as: teacher });
  const inDialog = (name) => button(page.getByRole('dialog'), name);
  await page.goto(`${url}?tab=students`);

  await button(page, 'Add students').click();
  await button(page, 'Add one student').click();
  await fill(page, { 'First name': 'Tāne', 'Last name': 'Parata' });
  await button(page, 'Add student').click();
  await button(page, 'Done').click();
  await field(page, 'Search students').fill('tane');
  await expect(page.getByRole('rowheader')).toHaveText(['Tāne Parata']);
  await field(page, 'Select Tāne Parata').check();
  await field(page, 'Search students').fill('');
  await button(page, 'Make a group').click();
  await field(page, 'Group name').fill('Kauri');
  await expectAccessible(page);
  await button(page, 'Save group').click();
  await expect(page.getByRole('region', { name: 'Groups' })).toContainText('KauriTāne Parata');

  await field(page, 'Select Ana Fifita').check();
  await button(page, 'Move').click();
  await field(page, 'To').selectOption('12 Stats');
  await inDialog('Move').click();
  await expect(page.getByText('Moved to 12 Stats')).toBeVisible();
  await field(page, 'Select Ben Clarke').check();
  await button(page, 'Remove').click();
  await expect(heading(page, 'Remove Ben Clarke from 12 Maths?')).toBeVisible();
  await inDialog('Remove from class').click();
  await expect(page.getByText('Student deleted')).toBeVisible();

  await button(page, 'Add students').click();
  await button(page, 'Upload a class list').click();
  await chooseList(page, 'First name,Surname\nTāne,Parata');
  await page.getByRole('dialog').getByLabel('Isla Reid').check();
  await inDialog('Remove 1 student').click();
  await inDialog('Done').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Tāne Parata']);

  await button(page, 'Add students').click();
  await button(page, 'Share the join code').click();
  await button(page, 'Show on the projector').click();
  await expect(page.getByText('1 student in')).toBeVisible();
  await expectAccessible(page);
});

test('a viewer is invited and can change nothing; a colleague asks for access and is handed the class', async ({
  person,
  site,
}) => {
  const { teacher, id, url, joinCode, admit, firstActivityId } = await teacherWithAlgebra(site);
  await admit(await member(site));
  await teacher.call(tasksApi.set, { id, activities: [firstActivityId], title: 'Homework' });
  const reliever = await member(site, 'Teacher', 'Rua', 'Kereopa');
  const [owner, viewer, colleague] = [
    await person({ as: teacher }),
    await person({ as: reliever }),
    await person({ as: await member(site, 'Teacher', 'Alan', 'Prescott') }),
  ];

  await owner.goto(`${url}?tab=settings`);
  await button(owner, 'Invite a teacher').click();
  await fill(owner, { 'Their email': reliever.email, 'Last day (optional)': '2099-03-05' });
  await owner.getByLabel('Viewer').check();
  await button(owner, 'Send invitation').click();
  await button(owner, `Resend to ${reliever.email}`).click();
  await expect(owner.getByText('Invitation sent again')).toBeVisible();
  await openMailedLink(viewer, reliever.email, 'classrooms/invitation');
  await expectAccessible(viewer);
  await button(viewer, 'Accept').click();
  await expect(viewer.getByText('Viewer, until the end of 5 March 2099')).toBeVisible();

  const offered = new Set<string>();
  for (const [tab, landmark] of Object.entries({
    Insights: 'Worth reteaching',
    Students: 'Groups',
    Tasks: 'Under way',
    Standards: 'This class’s standards',
    Settings: 'Teachers',
  })) {
    await link(viewer, tab).click();
    await expect(heading(viewer, landmark)).toBeVisible();
    if (tab === 'Tasks') await button(viewer, 'Homework').click();
    await viewer.waitForLoadState('networkidle');
    await expect(viewer.getByRole('checkbox').or(viewer.getByRole('textbox'))).toHaveCount(0);
    for (const text of await viewer.getByRole('main').getByRole('button').allInnerTexts())
      offered.add(text.trim());
  }
  expect([...offered]).toEqual([
    'By skill',
    'Over time',
    'Print or export',
    '–',
    'Name',
    'All tasks',
    'Leave class',
  ]);

  await colleague.goto('/');
  await button(colleague, /Ask for access/).click();
  await field(colleague, 'Join code').fill(joinCode);
  await button(colleague, 'Send request').click();
  await expect(colleague.getByText('Request sent')).toBeVisible();
  await owner.reload();
  await expectAccessible(owner);
  await button(owner, 'Grant access to Alan Prescott').click();
  await button(owner.getByRole('dialog'), 'Grant access').click();
  await button(owner, 'Hand over to Alan Prescott').click();
  await button(owner.getByRole('dialog'), 'Hand over').click();
  await expect(button(owner, 'Invite a teacher')).toBeHidden();
  await button(owner, 'Leave class').click();
  await button(owner.getByRole('dialog'), 'Leave class').click();
  await expect(heading(owner, 'Set up your first class')).toBeVisible();
});

test('a class is archived, copied for the next year, removed and restored', async ({ person, site }) => {
  const { teacher, url, joinCode } = await teacherWithAlgebra(site);
  const page = await person({ as: teacher, width: 390 });
  await page.goto(`${url}?tab=settings`);
  await button(page, 'Replace code').click();
  await button(page.getByRole('dialog'), 'Replace code').click();
  await expect(page.getByText(joinCode)).toHaveCount(0);
  await button(page, 'Archive class').click();
  await expect(page.getByText('This class is archived')).toBeVisible();

  await page.goto('/');
  await button(page, 'Create a class').click();
  await button(page, 'Copy a class').click();
  await field(page, 'Class to copy').selectOption('12 Maths (archived)');
  await field(page, 'Class name').fill('12 Maths 2');
  await expectAccessible(page);
  await button(page, 'Create class').click();
  await link(page, 'Settings').click();
  await button(page, 'Remove class').click();
  await button(page.getByRole('dialog'), 'Remove class').click();
  await button(page, 'Restore 12 Maths 2').click();
  await expect(page.getByRole('article')).toContainText(/12 Maths 2.*Algebra 91261/);
  await button(page, 'Got it').click();
  await expect(page.getByText('Before exams')).toBeHidden();
});

test('the digest is turned on under Notifications, and off from its link', async ({ person, site }) => {
  const student = await member(site);
  const [{ memberId }] = await site.query(
    'update member_emails set confirmed_at = now() where email = $1 returning member_id as "memberId"',
    [student.email],
  );
  const page = await person({ as: student });
  await page.goto('/notifications');
  await page.getByLabel('Email me a digest').click();
  await expect(page.getByText('The digest is on')).toBeVisible();

  const [{ secret }] = await site.query('select secret from site');
  const reader = await person();
  await reader.goto(
    `/unsubscribe?token=${memberId}-${createHmac('sha256', secret).update(`unsubscribe:${memberId}`).digest('base64url')}`,
  );
  await button(reader, 'Unsubscribe').click();
  await expect(reader.getByText('no more digests')).toBeVisible();
  await expectAccessible(reader);
  await page.reload();
  await expect(page.getByLabel('Email me a digest')).not.toBeChecked();
});
