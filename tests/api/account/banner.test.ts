import { expect, onTestFinished, test } from 'vitest';
import { db } from '#server/platform/db/index.ts';
import { domains } from '#server/domains/index.ts';
import { refreshDomains } from '#server/platform/domain.ts';
import { accountApi } from '#shared/account/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { bannerApi, dismissedBannerCookie } from '#shared/staff/banner.ts';
import { newTeacher, signedIn, visitor } from '#tests/support/people.ts';

const seenBy = async (client) => (await client.call(accountApi.menuInfo)).bannerData;

async function staffMember() {
  const staff = await signedIn(demoAccounts.staff.login, demoPassword);
  onTestFinished(() => staff.call(bannerApi.clear));
  return staff;
}

test('staff set and clear the banner, which everyone sees as text, and both are audited', async () => {
  const staff = await staffMember();
  const banner = await staff.call(bannerApi.set, { message: '<b>Exams</b> start soon', url: '/subjects' });
  expect([await seenBy(visitor()), await seenBy(await newTeacher())]).toEqual([banner, banner]);
  expect(await visitor().page('/subjects')).toContain('<p>&lt;b&gt;Exams&lt;/b&gt; start soon');

  await staff.call(bannerApi.clear);
  expect(await seenBy(visitor())).toBeNull();
  expect(
    await db().selectFrom('auditEntries').select('action').orderBy('id', 'desc').limit(2).execute(),
  ).toEqual([{ action: 'banner.cleared' }, { action: 'banner.set' }]);
});

test('a device that dismissed one banner still sees the next', async () => {
  const [staff, device] = [await staffMember(), visitor()];
  device.cookies.set(dismissedBannerCookie, (await staff.call(bannerApi.set, { message: 'First' })).id);
  expect(await seenBy(device)).toBeNull();
  await staff.call(bannerApi.set, { message: 'Second' });
  expect(await seenBy(device)).toMatchObject({ message: 'Second', url: null });
});

test("another server's banner arrives with the next refresh", async () => {
  await staffMember();
  await db().insertInto('banners').values({ message: 'From elsewhere' }).execute();
  await refreshDomains(domains);
  expect(await seenBy(visitor())).toMatchObject({ message: 'From elsewhere' });
});

test('only staff may, and only with a message and a safe link', async () => {
  const [staff, teacher] = [await staffMember(), await newTeacher()];
  expect(await teacher.statusOf(bannerApi.set, { message: 'Hello' })).toBe(403);
  expect(await teacher.statusOf(bannerApi.clear)).toBe(403);
  for (const bad of [
    { message: ' ' },
    { message: 'x'.repeat(201) },
    { url: 'javascript:void 0' },
    { url: '//else.example' },
  ])
    expect(await staff.statusOf(bannerApi.set, { message: 'Hello', ...bad })).toBe(422);
  expect(await seenBy(visitor())).toBeNull();
});
