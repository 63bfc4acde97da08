import { classroomsApi } from '#shared/classrooms/api.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import {
  button,
  chooseList,
  field,
  heading,
  link,
  member,
  teacherWithAlgebra,
  teacherWithClass,
} from '#tests/support/steps.ts';

test('a teacher renames a class, and adds, hides and removes standards', async ({ person, site }) => {
  const { teacher, id } = await teacherWithClass(site);
  await teacher.call(classroomsApi.uploadClassList, {
    id,
    file: new File(['First name,Surname\nIsla,Reid'], 'class.csv'),
  });
  const page = await person({ as: teacher });
  await page.goto('/');
  await link(page, '12 Maths').click();

  await link(page, 'Choose standards').click();
  await field(page, 'Subject').selectOption({ label: 'Level 2 Mathematics and Statistics' });
  await expect(page.getByLabel('Calculus 91262')).toBeChecked();
  for (const other of await page.getByRole('checkbox', { name: /^(?!Calculus|Algebra)/ }).all())
    await other.uncheck();
  await button(page, 'Add to class').click();
  await expect(link(page, 'Calculus 91262')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Settings').click();
  await field(page, 'Class name').fill('12 Pāngarau');
  await button(page, 'Rename').click();
  await expect(page.getByRole('navigation', { name: 'Breadcrumbs' })).toContainText('12 Pāngarau');
  await page.getByLabel('Accept students automatically').click();
  await expect(page.getByText('now get straight in')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Add standards')).toBeVisible();

  await button(page, 'Remove Calculus 91262').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(link(page, 'Calculus 91262')).toBeHidden();
  await page.getByLabel('Algebra 91261: Show in insights').click();
  await expect(page.getByText('left out of insights')).toBeVisible();
  await link(page, 'Insights').click();
  await expect(heading(page, 'No standard to show')).toBeVisible();
});

test('requests are accepted and declined, and a failure says so and loses none', async ({ person, site }) => {
  const { teacher, joinCode, url } = await teacherWithClass(site);
  for (const name of ['Ana', 'Ben'])
    await (await member(site, 'NCEAStudent', name, 'Reid')).call(classroomsApi.join, { code: joinCode });
  const page = await person({ as: teacher });
  page.expectErrors(/status of 502/);
  await page.goto(`${url}?tab=students`);

  await page.route('**/studentRequests/*/*', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }), {
    times: 2,
  });
  await button(page, 'Accept Ana Reid').click();
  await expect(page.getByText('Something went wrong accepting this student')).toBeVisible();
  await button(page, 'Decline Ben Reid').click();
  await expect(page.getByText('Something went wrong declining this student')).toBeVisible();

  await button(page, 'Decline Ben Reid').click();
  await expect(page.getByText('Declined student request')).toBeVisible();
  await button(page, 'Accept Ana Reid').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Ana Reid']);
});

test('a teacher picks ambiguous columns, confirms a name, sorts the list and issues a new slip', async ({
  person,
  site,
}) => {
  const { teacher, url } = await teacherWithClass(site);
  const page = await person({ as: teacher });
  page.expectErrors(/status of 422/);
  await page.goto(`${url}?tab=students`);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download a blank list').click(),
  ]);
  expect(download.suggestedFilename()).toBe('class-list.csv');
  await chooseList(page, 'Item,Price\n1,2\n');
  await expect(page.getByRole('alert')).toContainText('does not look like a class list');

  await chooseList(page.getByRole('dialog'), 'Fifita,Ana\nClarke,Ben\n');
  await expect(button(page, /Add 2/)).toBeDisabled();
  await field(page, 'Column 1').selectOption('Last name');
  await field(page, 'Column 2').selectOption('First name');
  await expectAccessible(page);
  await button(page, 'Use these columns').click();
  await button(page, 'Add 2 students').click();
  await button(page, 'Done').click();

  await startUpload(page);
  await chooseList(page, Buffer.from('First name;Surname\r\nAna;Fifita\r\nT?ne;Brontë\r\n', 'latin1'));
  await expect(page.getByText(/Row 3:.*CSV UTF-8/)).toBeVisible();
  await page.getByLabel('Same Ana Fifita as in 12 Maths').click();
  await expect(button(page, 'Add 2 students')).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Name').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Ana Fifita', 'Ben Clarke']);
  await button(page, 'New slip for Ben Clarke').click();
  await button(page, 'Issue a new slip').click();
  await link(page, 'Print the slip').click();
  await expect(page.locator('.slips li')).toHaveText([/Ben Clarke/]);
});

async function startUpload(page) {
  await button(page, 'Add students').click();
  await button(page, 'Upload a class list').click();
}

async function classWithProgress(site) {
  const made = await teacherWithAlgebra(site);
  const { teacher, id } = made;
  await teacher.call(classroomsApi.uploadClassList, {
    id,
    file: new File(
      ['First name,Surname,Student ID\nSam,Lee,0101\nSam,Lee,0102\nIsla,Reid,0103'],
      'class.csv',
    ),
  });
  return made;
}

test('on a phone, what a teacher acts on is in view, and a wide table says that it scrolls', async ({
  person,
  site,
}) => {
  const { teacher, url } = await classWithProgress(site);
  const page = await person({ as: teacher, width: 390 });
  const hiddenWidth = (name) =>
    page.getByRole('region', { name }).evaluate((table) => table.scrollWidth - table.clientWidth);

  await page.goto(url);
  await expect(page.getByText('Scroll sideways for more')).toBeVisible();
  await page
    .getByRole('columnheader', { name: /^Forming/ })
    .evaluate((cell) => cell.scrollIntoView({ block: 'center' }));
  await expect(page.getByRole('rowheader', { name: 'Isla Reid' })).toBeInViewport({
    ratio: 0.9,
  });

  await link(page, 'Students').click();
  await expect(button(page, 'New slip for Isla Reid')).toBeVisible();
  expect(await hiddenWidth('Student list')).toBe(0);
  await expectAccessible(page);

  const garbled = Array.from('abcdefg', (letter) => `T?ne,Parat${letter},`);
  await startUpload(page);
  await chooseList(
    page,
    ['First name,Surname,Email', 'Sam,Lee,samuel.lee.the.younger@students.school.example', ...garbled].join(
      '\n',
    ),
  );
  await expect(page.getByLabel(/Same Sam Lee as in 12 Maths.*Student ID 010[12]/)).toBeChecked();
  expect(await hiddenWidth('Preview of the list')).toBe(0);
  await expectAccessible(page);
  await expect(page.getByText('Row 9:')).toBeHidden();
  await page.getByText('2 more').click();
  await expect(page.getByText('Row 9:')).toBeVisible();
});

test("a student's answers have their own address, and Back closes them", async ({ person, site }) => {
  const { teacher, url } = await classWithProgress(site);
  const page = await person({ as: teacher });
  const dialog = page.getByRole('dialog', { name: 'Isla Reid' });
  await page.goto('/');
  await link(page, '12 Maths').click();

  await button(page, /Isla Reid, Indices/).click();
  await expect(dialog).toBeVisible();
  const address = page.url();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(url);

  await button(page, /Isla Reid, Indices/).click();
  await button(dialog, 'Close').click();
  await expect(page).toHaveURL(url);
  await page.evaluate(() => history.back());
  await expect(heading(page, 'Kia ora, Kiri')).toBeVisible();

  await page.goto(address);
  await button(dialog, 'Close').click();
  await expect(page).toHaveURL(url);
});

test('a request says when its name is not the only one, and a declined student is told and asks again', async ({
  person,
  site,
}) => {
  const { teacher, joinCode, url } = await teacherWithClass(site);
  await (await member(site)).call(classroomsApi.join, { code: joinCode });
  const student = await person({ as: await member(site), width: 390 });
  await student.goto(`/classes?code=${joinCode}`);
  await expect(student.getByText('code is filled in for you')).toBeVisible();
  await button(student, 'Join class').click();
  await expect(student.getByText('Waiting for your teacher')).toBeVisible();

  const page = await person({ as: teacher, width: 390 });
  await page.goto(`${url}?tab=students`);
  await expect(page.getByText('Another request has this name.')).toHaveCount(2);
  await button(page, 'Accept Mere Hall').click();
  await expect(page.getByText('Someone with this name is already in the class.')).toHaveCount(1);
  await button(page, 'Decline Mere Hall').click();
  await expect(page.getByText('Declined student request')).toBeVisible();

  await student.reload();
  await expect(student.getByText('Your request to join 12 Maths was declined.')).toBeVisible();
  await expectAccessible(student);
  await button(student, 'Join class').click();
  await expect(student.getByText('Waiting for your teacher')).toBeVisible();
  await expect(student.getByText('was declined')).toBeHidden();
});
