import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { db, runSql } from '#server/platform/db/index.ts';
import { logFault } from '#server/platform/log.ts';
import { sendMail, unsentMail } from '#server/platform/mail.ts';
import { upkeepJob } from '#server/platform/upkeep.ts';
import { at, fromNow } from '#server/platform/clock.ts';
import { audit } from '#server/platform/audit.ts';
import { day } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import { staffApi as api } from '#shared/staff/api.ts';
import { newClass } from '#tests/support/classes.ts';
import {
  auditTrail,
  demoStaff,
  newEmail,
  newStudent,
  newTeacher,
  password,
  signedIn,
  visitor,
} from '#tests/support/people.ts';
import { freePort } from '#tests/support/ports.ts';
import { changeSettings } from '#tests/support/site.ts';
import { listen } from '#tests/support/stand-ins.ts';

const letter = (to) => ({
  to,
  subject: 'Kia ora',
  paragraphs: [],
  action: { label: 'Go', url: '/' },
  footnote: '',
});

test('staff find a member without macrons, and looking is audited', async () => {
  const student = await (
    await newClass()
  ).admit(await newStudent({ firstName: 'Tūī', lastName: 'Findable<b>' }));
  const staff = await demoStaff();
  for (const search of ['tui findable', student.email.toUpperCase()])
    expect(await staff.page(`/staff/members?search=${search}`)).toContain(`/staff/members/${student.id}"`);
  const html = await staff.page(`/staff/members/${student.id}`);
  for (const words of ['Findable&lt;b&gt;', '12 Maths', 'Classroom: student added'])
    expect(html).toContain(words);
  expect((await auditTrail(student.id)).at(-1)!.action).toBe('account.viewed-by-staff');
  expect((await (await newTeacher()).fetch(`/staff/members/${student.id}`)).status).toBe(403);
});

test('a suspended member is signed out, and stays out until it is lifted', async () => {
  const [staff, student] = [await demoStaff(), await newStudent()];
  const { id } = student;
  expect(await student.statusOf(api.suspend, { id, reason: 'No' })).toBe(403);
  expect(await staff.statusOf(api.suspend, { id, reason: '' })).toBe(422);
  expect(
    await staff.statusOf(api.suspend, { id: (await staff.call(membersApi.details)).id, reason: 'Me' }),
  ).toBe(409);
  await staff.call(api.suspend, { id, reason: 'Abuse' });
  expect(await student.statusOf(membersApi.details)).toBe(401);
  expect(await visitor().statusOf(membersApi.signIn, { login: student.email, password })).toBe(403);
  await staff.call(api.liftSuspension, { id });
  expect((await (await signedIn(student.email)).call(membersApi.details)).id).toBe(id);
});

test('a support message is answered by mail, once', async () => {
  const [staff, email] = [await demoStaff(), newEmail()];
  await visitor().call(api.contact, { email, subject: 'Help', message: 'Buy pills' });
  const { id } = (await staff.call(api.messages)).find((message) => message.email === email);
  await staff.call(api.answer, { id, reply: 'Try <this>.' });
  expect(await staff.statusOf(api.answer, { id, reply: 'Again' })).toBe(409);
  const mails = await unsentMail(email);
  expect(mails).toMatchObject([{ html: expect.stringContaining('Try &lt;this&gt;.') }]);
  expect(mails[0]!.text).not.toContain('pills');
  expect(await (await newTeacher()).statusOf(api.messages)).toBe(403);
});

test('mail that cannot be sent is listed with its reason, and can be retried after the queue gives up', async () => {
  changeSettings({ SMTP_URL: `smtp://127.0.0.1:${await freePort()}` });
  const [staff, email] = [await demoStaff(), newEmail()];
  const listed = async () => (await staff.call(api.jobs)).find(({ title }) => title.includes(email));
  await sendMail(letter(email));
  await expect
    .poll(listed, { timeout: 20_000 })
    .toMatchObject({ tries: 1, reason: 'The mail server did not answer' });
  const { id } = await listed();
  await runSql(`update pgboss.job set state = 'failed', retry_limit = 0 where id = $1`, [id]);
  expect((await listed()).nextTryAt).toBeNull();
  expect(await staff.call(api.retry, { ids: [id] })).toEqual({ count: 1 });
  await expect.poll(listed, { timeout: 20_000 }).toMatchObject({ tries: 2 });
});

test('old mail and audit entries are deleted, and newer ones kept', async () => {
  const student = await newStudent();
  const email = newEmail();
  for (const days of [731, 1])
    await at(fromNow(-days * day), async () => {
      await sendMail(letter(email));
      await audit(`test.${days}`, { actorId: null, memberId: student.id });
    });
  await upkeepJob.run({});
  expect(await unsentMail(email)).toHaveLength(1);
  const left = await db()
    .selectFrom('auditEntries')
    .select('action')
    .where('memberId', '=', student.id)
    .where('action', 'like', 'test.%')
    .execute();
  expect(left).toEqual([{ action: 'test.1' }]);
});

test('the privacy page names only the services in use', async () => {
  expect(await visitor().page('/privacy')).toContain('no other service');
  changeSettings({ DESMOS_API_KEY: 'key', PAYWALL: 'off' });
  const html = await visitor().page('/privacy');
  expect(html).toContain('Desmos.');
  expect(html).not.toMatch(/Recruiters see|Sentry/);
});

test('a fault goes to Sentry when it is set', async () => {
  const { server, url, stop } = await listen();
  onTestFinished(stop);
  const received = new Promise((resolve) => {
    server.on(
      'request',
      (request, response) => void text(request).then((body) => resolve([request.url, body, response.end()])),
    );
  });
  changeSettings({ SENTRY_DSN: `${url.replace('//', '//key@')}/7` });
  logFault('A test failed on purpose', 'for Sentry');
  expect(await received).toMatchObject([
    expect.stringMatching(/^\/api\/7\/envelope\/\?.*sentry_key=key/),
    expect.stringContaining('for Sentry'),
    {},
  ]);
});
