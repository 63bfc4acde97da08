import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';

export const password = 'correct horse';
export const newEmail = () => `${randomUUID().slice(0, 8)}@school.example`;

type Scope = Page | Locator;

const named = (name) => ({ name, exact: typeof name === 'string' });

export const button = (scope: Scope, name) => scope.getByRole('button', named(name)).first();
export const link = (scope: Scope, name) => scope.getByRole('link', named(name)).first();
export const heading = (scope: Scope, name) => scope.getByRole('heading', named(name));
export const field = (scope: Scope, label) => scope.getByLabel(label, { exact: true });

export const region = (scope: Scope, name) => scope.getByRole('region', named(name));

export async function downloadFrom(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return fs.readFileSync(await download.path(), 'latin1');
}

export async function fill(scope: Scope, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function register(page: Page, firstName, lastName, email = newEmail()) {
  await fill(page, { 'First name': firstName, 'Last name': lastName, Email: email, Password: password });
  await button(page, 'Make my account').click();
  return email;
}

export async function signIn(page: Page, login, secret = password) {
  await fill(page, { 'Email or username': login, Password: secret });
  await button(page, 'Sign in').click();
}

export async function signOut(page: Page) {
  await button(page, /Account menu/).click();
  await button(page, 'Sign out').click();
  await expect(heading(page, 'Sign in')).toBeVisible();
}

export async function chooseList(page: Scope, text: string | Buffer) {
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
}

export async function openMailedLink(page: Page, email, path) {
  await page.goto(`/outbox?to=${encodeURIComponent(email)}`);
  await link(page, new RegExp(path)).click();
}

/** Registers through the API, for a journey that is about something else. */
export async function member(site, role = 'NCEAStudent', firstName = 'Mere', lastName = 'Hall') {
  const client = Object.assign(site.client(), { email: newEmail() });
  await client.call(membersApi.register, { firstName, lastName, email: client.email, password, role });
  return client;
}

export async function demoClient(site, account) {
  const client = site.client();
  await client.call(membersApi.signIn, {
    login: account.login ?? demoAccounts[account].login,
    password: demoPassword,
  });
  return client;
}

export async function teacherWithClass(site) {
  const teacher = await member(site, 'Teacher', 'Kiri', 'Whitiora');
  const { Id, joinCode } = await teacher.call(classroomsApi.create, { classroomName: '12 Maths' });
  return { teacher, id: Id, joinCode, url: `/classrooms/${Id}` };
}

export async function teacherWithAlgebra(site) {
  const made = await teacherWithClass(site);
  const { teacher, id, joinCode } = made;
  const [algebra] = await site.query("select id from standards where number = '91261'");
  await teacher.call(classroomsApi.addStandards, { id, standards: [algebra.id] });
  const [{ firstActivityId }] = await site.query(
    `select min(activities.id) as "firstActivityId" from activities join collections on collections.id = collection_id
     join sub_skills on sub_skills.id = sub_skill_id join skills on skills.id = skill_id where standard_id = $1`,
    [algebra.id],
  );
  async function admit(student) {
    await student.call(classroomsApi.join, { code: joinCode });
    await teacher.call(classroomsApi.acceptRequest, {
      id,
      studentId: (await student.call(membersApi.details)).id,
    });
    return student;
  }
  return { ...made, admit, firstActivityId };
}

export async function openFirstQuiz(page: Page) {
  await page.goto('/standards/91261');
  await link(page, /^Practice:/).click();
}
