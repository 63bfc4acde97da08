import { membersApi } from '#shared/members/api.ts';
import { day } from '#shared/kit/dates.ts';
import { rollApi } from '#shared/schools/roll-api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { oneRoster } from '#tests/support/schools.ts';
import {
  button,
  demoClient,
  downloadFrom,
  field,
  fill,
  heading,
  link,
  member,
  newEmail,
  openFirstQuiz,
  openMailedLink,
  password,
  region,
} from '#tests/support/steps.ts';
import { picture } from '#tests/support/uploads.ts';

const timer = (page) => page.getByRole('timer', { name: 'Free time left today' });
const asUpload = async (file) => ({
  name: file.name,
  mimeType: '',
  buffer: Buffer.from(await file.arrayBuffer()),
});

async function chooseSchool(page, name, option = name) {
  await field(page, 'School').fill(name);
  await page.getByRole('option', { name: option }).click();
}

async function askToBeVerified(page, ...school: [string, string?]) {
  await page.goto('/');
  await link(page, /^See where you stand/).click();
  await chooseSchool(page, ...school);
  await field(page, 'Physics').check();
  await fill(page, { 'Teacher registration number (optional)': '123456' });
  await button(page, 'Ask to be verified').click();
  await expect(page.getByText('Waiting', { exact: true })).toBeVisible();
}

test('a pilot becomes a licence, its admin loads the school, and a student has no timer until it expires', async ({
  person,
  site,
}) => {
  const [helen, tui, mere] = [
    await member(site, 'Teacher', 'Helen', 'Marsh'),
    await member(site, 'Teacher', 'Tui', 'Rewi'),
    await member(site),
  ];
  const [admin, staff, teacher, student] = [
    await person({ as: helen }),
    await person({ as: await demoClient(site, 'staff') }),
    await person({ as: tui }),
    await person({ as: mere, width: 390 }),
  ];
  const dialog = admin.getByRole('dialog');

  await test.step('staff turn the request into a licence', async () => {
    await admin.goto('/pricing');
    await link(admin, 'Ask for a pilot or a licence').click();
    await chooseSchool(admin, 'Harbour Academy', 'My school is not listed');
    await button(admin, 'Ask for a pilot').click();
    await expect(heading(admin, 'We have your request')).toBeVisible();
    await staff.goto('/staff');
    await link(staff, 'Schools and licences').click();
    await button(staff, 'Make a licence for Harbour Academy').click();
    await fill(staff, { Price: '460', 'Purchase order (optional)': 'PO-7' });
    await expectAccessible(staff);
    await button(staff, 'Issue licence').click();
    await expect(region(staff, 'Harbour Academy')).toContainText(/\(invited\).*200 seats/);
    await openMailedLink(admin, helen.email, 'school/invitation');
    await expectAccessible(admin);
    await button(admin, 'Accept').click();
    await link(admin, 'Licence').click();
    expect(await downloadFrom(button(admin, 'Invoice (PDF)'))).toMatch(/^%PDF/);
  });

  await test.step('the admin approves a teacher and loads the school', async () => {
    await askToBeVerified(teacher, 'Harbour Academy');
    await link(admin, 'Teachers').click();
    await button(admin, 'Approve Tui Rewi').click();
    await expect(region(admin, 'Teachers')).toContainText(/Tui Rewi.*Accepted/);
    await link(admin, 'Students').click();
    await button(admin, 'Upload a list').click();
    const users = [
      's1,student,Ana,Fifita,,12',
      's2,student,Ben,Clarke,,13',
      's3,student,,Nameless,,',
      `t1,teacher,Tui,Rewi,${tui.email},`,
    ];
    await admin
      .getByLabel('Choose a file')
      .setInputFiles(await asUpload(await oneRoster(users, { '12 Physics': ['s1', 's2', 't1'] })));
    await expect(dialog).toContainText(
      /will add 2 students and make 1 class.*1 will be left out.*needs 2 seats/,
    );
    await expectAccessible(admin);
    await button(dialog, 'Import').click();
    expect(await downloadFrom(button(admin, 'Download the report'))).toMatch(/Ana Fifita.*New account/);
    await teacher.goto('/');
    await expect(link(teacher, '12 Physics')).toBeVisible();
  });

  await test.step('a student joins by the link, and has no timer', async () => {
    await button(admin, 'Make a link').click();
    await student.goto(await field(admin, 'Link to join the school').inputValue());
    await button(student, 'Ask to join').click();
    await expect(heading(student, 'Your request is sent')).toBeVisible();
    await expectAccessible(student);
    await admin.reload();
    await field(admin, 'Mere Hall').check();
    await button(admin, 'Approve').click();
    await expect(admin.getByText('3 of 200 seats taken')).toBeVisible();
    await openFirstQuiz(student);
    await button(student, 'I don’t know').click();
    await expect(button(student, 'Next question')).toBeVisible();
    await expect(timer(student)).toBeHidden();
  });

  await test.step('the admin makes a department and reads the overview', async () => {
    await link(admin, 'Departments').click();
    await button(admin, 'Add a department').click();
    await fill(admin, { Name: 'Science' });
    await dialog.getByRole('checkbox', { name: 'Tui Rewi' }).check();
    await button(admin, 'Save department').click();
    await expect(region(admin, 'Classes')).toContainText('12 Physics');
    await link(admin, 'Overview').click();
    await expect(region(admin, 'Students active')).toContainText('1 of 3');
    await button(admin, 'Export').click();
    expect(await downloadFrom(button(admin, 'CSV'))).toContain('Class,12 Physics,Science,Tui Rewi,2');
  });

  await test.step('the teacher leaves, and a new year starts', async () => {
    await link(admin, 'Teachers').click();
    await button(admin, 'Manage Tui Rewi').click();
    await button(admin, 'Remove from the school').click();
    await field(admin, '12 Physics goes to').selectOption('Helen Marsh');
    await button(admin, 'Remove teacher').click();
    await expect(region(admin, 'Teachers')).toContainText(/Tui Rewi.*Removed/);
    await link(admin, 'Students').click();
    await button(admin, 'See what would change').click();
    await button(admin, 'Start the new year').click();
    await expect(admin.getByRole('row', { name: /Ana Fifita/ })).toContainText('13');
    await expect(admin.getByRole('row', { name: /Ben Clarke/ })).toBeHidden();
  });

  await test.step('expiry brings the timer back, and the work is still there', async () => {
    await site.passTime(71 * day);
    const later = site.client();
    await later.call(membersApi.signIn, { login: mere.email, password });
    const page = await person({ as: later });
    await openFirstQuiz(page);
    await expect(timer(page)).toBeVisible();
    await expect(page.getByRole('main')).toContainText('Question 2 of');
  });
});

test('a teacher asks about plans with a list, and staff verify them by number and photo', async ({
  person,
  site,
}) => {
  const teacher = await person({ as: await member(site, 'Teacher', 'Rangi', 'Photo'), width: 390 });
  const staff = await person({ as: await demoClient(site, 'staff') });
  await askToBeVerified(teacher, 'Hill School', 'My school is not listed');
  await teacher.getByLabel('Choose a photo').setInputFiles(await asUpload(await picture()));
  await expect(teacher.getByText('Our staff have your photo.')).toBeVisible();
  await expectAccessible(teacher);
  await staff.goto('/staff');
  await link(staff, 'Teachers to verify').click();
  await button(staff, 'Rangi Photo').click();
  await expect(staff.getByRole('img', { name: /Rangi Photo/ })).toHaveJSProperty('naturalWidth', 40);
  await button(staff, 'Approve').click();
  await expect(staff.getByText('Rangi Photo is verified')).toBeVisible();
  await teacher.reload();
  await expect(region(teacher, 'Hill School')).toContainText('Verified');

  await teacher.goto('/pricing');
  await link(teacher, 'Ask about plans for classes').click();
  await field(teacher, 'List of students (optional)').setInputFiles(
    await asUpload(new File(['First name,Surname\nAna,Fifita'], 'class.csv')),
  );
  await button(teacher, 'Send request').click();
  await expect(heading(teacher, 'We have your request')).toBeVisible();
  await link(staff, 'Schools and licences').click();
  await expect(region(staff, 'Requests')).toContainText(/Hill School.*a list of 1 student/);
});

test('an admin invites a teacher and a student, who takes the waiting seat', async ({ person, site }) => {
  const [alan, mere] = [
    await demoClient(site, 'schoolAdmin'),
    await member(site, 'NCEAStudent', 'Offered', 'Seat'),
  ];
  const [admin, student] = [await person({ as: alan }), await person({ as: mere })];
  await openMailedLink(student, mere.email, 'confirm-email');
  await button(student, 'Yes, that is my account').click();
  await expect(heading(student, 'Your email is confirmed')).toBeVisible();
  await admin.goto('/');
  await link(admin, 'School').click();
  await link(admin, 'Teachers').click();
  await button(admin, 'Invite a teacher').click();
  await fill(admin, { Email: newEmail(), 'First name (optional)': 'Invitee' });
  await button(admin, 'Send invitation').click();
  await button(admin, 'Manage Invitee').click();
  await button(admin, 'Resend invitation').click();
  await expect(admin.getByText('Invitation sent again')).toBeVisible();

  await link(admin, 'Students').click();
  await button(admin, 'Add one person').click();
  await fill(admin, { 'First name': 'Offered', 'Last name': 'Seat', 'Email (optional)': mere.email });
  await button(admin, 'Add student').click();
  await expect(admin.getByRole('row', { name: /Offered Seat/ })).toContainText('Invited, seat kept');
  await student.goto('/');
  await link(student, 'See the invitation').click();
  await button(student, 'Accept').click();
  await expect(student.getByText(/^You have a seat/)).toBeVisible();
  await field(admin, 'Offered Seat').check();
  await button(admin, 'Free the seat').click();
  await expect(admin.getByRole('row', { name: /Offered Seat/ })).toContainText('No seat');
  expect((await alan.call(rollApi.roll, { id: 1 })).seats.taken).toBe(10);
});
