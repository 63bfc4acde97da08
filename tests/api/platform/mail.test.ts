import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { createStaff } from '#server/domains/members/index.ts';
import { db, runSql } from '#server/platform/db/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { staffApi } from '#shared/staff/api.ts';
import { newClass } from '#tests/support/classes.ts';
import { confirmed, newEmail, newStudent, signedIn, visitor } from '#tests/support/people.ts';
import { withTwoStep } from '#tests/support/two-step.ts';
import { changeSettings } from '#tests/support/site.ts';

async function mailServer(refused = '') {
  const received: { to: string[]; source: string }[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _, done) => done(address === refused ? new Error('No such mailbox') : null),
    onData(stream, { envelope }, done) {
      void text(stream).then((source) => {
        received.push({ to: envelope.rcptTo.map(({ address }) => address), source });
        done();
      });
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => smtp.close());
  changeSettings({ SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
  return received;
}

test('with SMTP a job sends the mail, and its links are then no longer stored', async () => {
  const received = await mailServer();
  const { email } = await newStudent();

  await expect.poll(() => unsentMail(email), { timeout: 20_000 }).toEqual([]);
  expect(received).toEqual([
    { to: [email], source: expect.stringContaining('Subject: Confirm your email address') },
  ]);
  expect(
    await db().selectFrom('mailMessages').select(['text', 'html']).where('recipient', '=', email).execute(),
  ).toEqual([{ text: '', html: '' }]);
});

test('a refused address waits in the outbox, and holds up no other mail', async () => {
  const classroom = await newClass();
  const [bad, good] = [newEmail(), newEmail()];
  const received = await mailServer(bad);
  await classroom.upload([`Ana,Fifita,1,${bad}`, `Ben,Clarke,2,${good}`]);

  await expect.poll(() => unsentMail(good), { timeout: 20_000 }).toEqual([]);
  expect(received.map(({ to }) => to)).toEqual([[good]]);
  expect(await unsentMail(bad)).toHaveLength(1);
});

test('mail that the server turned away is tried again, and arrives with a plain part and a designed one', async () => {
  const email = newEmail();
  await mailServer(email);
  await newStudent({ email });
  const [{ id }] = await unsentMail(email);
  // Brings the retry forward, once the first try has failed.
  const hurry = () =>
    runSql(`update pgboss.job set start_after = now() where state = 'retry' and data->>'id' = $1`, [
      String(id),
    ]);
  const state = () => runSql(`select state from pgboss.job where data->>'id' = $1`, [String(id)]);
  await expect.poll(async () => (await state()).rows, { timeout: 20_000 }).toEqual([{ state: 'retry' }]);

  const received = await mailServer();
  await hurry();
  await expect.poll(() => unsentMail(email), { timeout: 20_000 }).toEqual([]);
  const sources = received.filter(({ to }) => to.includes(email)).map(({ source }) => source);
  expect(sources).toEqual([
    expect.stringMatching(/multipart\/alternative.*text\/plain.*Kia ora Mere.*text\/html/s),
  ]);
});

test("a teacher's words stay text in a mail's subject and body", async () => {
  const classroom = await newClass();
  await classroom.teacher.call(classroomsApi.rename, {
    id: classroom.id,
    name: '<a href="x">Maths</a>\r\nBcc: spy@else.example',
  });
  const email = newEmail();
  await classroom.upload([`Ana,Fifita,1,${email}`]);
  const [mail] = await unsentMail(email);

  expect(mail!.subject).not.toMatch(/[\r\n]/);
  expect(mail!.html).toContain('&lt;a href=&quot;x&quot;&gt;Maths');
});

test("a mailed link names this site, whatever the request's headers say", async () => {
  const { email } = await newStudent();
  changeSettings({ BASE_URL: 'https://learn.school.example' });
  const client = visitor();
  const body = new URLSearchParams({ email, SecurityID: await client.securityId() });
  await client.fetch(`/api${membersApi.forgotPassword.path}`, {
    method: 'POST',
    body,
    headers: { 'x-forwarded-host': 'else.example' },
  });

  expect((await unsentMail(email))[0]!.text).toContain('https://learn.school.example/choose-password?token=');
});

test('outside the demo, only staff read the outbox', async () => {
  const [student, staff] = [await newStudent(), await withTwoStep(await confirmed(await newStudent()))];
  await createStaff(staff.email);
  expect(await visitor().page(`/outbox?to=${student.email}`)).toContain('/confirm-email?token=');

  changeSettings({ mode: 'production' });
  const statuses = await Promise.all(
    [visitor(), student, staff].map(async (client) => (await client.fetch('/outbox')).status),
  );
  expect(statuses).toEqual([302, 403, 200]);
});

test('a support message reaches staff, as text, and nobody else', async () => {
  const message = {
    email: newEmail(),
    subject: 'Stuck',
    message: '<img src=x> will not load',
    errorCode: 'ABCD-2345',
  };
  await visitor().call(staffApi.contact, message);
  const staff = await signedIn(demoAccounts.staff.login, demoPassword);

  expect(await staff.page('/staff')).toMatch(/&lt;img src=x&gt; will not load.*ABCD-2345/);
  expect((await (await newStudent()).fetch('/staff')).status).toBe(403);
  expect(await visitor().statusOf(staffApi.contact, { ...message, message: ' ' })).toBe(422);
});
