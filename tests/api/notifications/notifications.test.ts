import { expect, test } from 'vitest';
import { digestJob, notify } from '#server/domains/notifications/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { accountApi } from '#shared/account/api.ts';
import { saveAccountCall } from '#shared/account/details.ts';
import { membersApi } from '#shared/members/api.ts';
import { notificationsApi as api } from '#shared/notifications/api.ts';
import { confirmed, newStudent, tokenIn, visitor } from '#tests/support/people.ts';
import { passTime } from '#tests/support/site.ts';

const tell = (member, title, topic = title) =>
  notify([member.id], { topic, title, detail: 'Soon', url: '/classes' });
const unread = async (member) => (await member.call(accountApi.menuInfo)).unreadNotifications;
const digestsTo = async ({ email }) =>
  (await unsentMail(email)).filter(({ subject }) => subject.includes('from your classes'));

test('news on a topic replaces the older, and reading stops at what was shown', async () => {
  const [student, other] = [await newStudent(), await newStudent()];
  await tell(student, 'New task', 'task:1');
  await tell(student, 'Due soon', 'task:1');
  await tell(other, 'Not yours');
  const shown = await student.call(api.list);
  passTime(1000);
  await tell(student, 'Arrived since');
  await student.call(api.markRead, { upTo: shown[0].createdAt });

  expect(shown).toMatchObject([{ title: 'Due soon', isRead: false }]);
  expect([await unread(student), await unread(other)]).toEqual([1, 1]);
});

test('a digest goes only to a confirmed address that asked for it, and repeats nothing', async () => {
  const [wanting, silent, unconfirmed] = [
    await confirmed(await newStudent()),
    await confirmed(await newStudent()),
    await newStudent(),
  ];
  for (const member of [wanting, unconfirmed]) await member.call(saveAccountCall, { classMail: true });
  for (const member of [wanting, silent, unconfirmed]) await tell(member, 'New task: <b>Indices</b>');
  await digestJob.run({});
  await digestJob.run({});

  expect([await digestsTo(silent), await digestsTo(unconfirmed)]).toEqual([[], []]);
  expect(await digestsTo(wanting)).toMatchObject([
    { subject: '1 update from your classes', html: expect.stringContaining('&lt;b&gt;Indices') },
  ]);
});

test('the link in a digest unsubscribes without signing in, and only its own reader', async () => {
  const [student, other] = [await confirmed(await newStudent()), await newStudent()];
  await student.call(saveAccountCall, { classMail: true });
  await tell(student, 'New task');
  await digestJob.run({});
  const token = tokenIn((await digestsTo(student))[0]!.unsubscribeUrl);

  expect(await visitor().statusOf(api.unsubscribe, { token: token.replace(/^\d+/, other.id) })).toBe(404);
  await visitor().page(`/unsubscribe?token=${token}`);
  expect((await student.call(membersApi.details)).classMail).toBe(true);
  await visitor().call(api.unsubscribe, { token });
  expect((await student.call(membersApi.details)).classMail).toBe(false);
});
