import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { createStaff, resetSignIn } from '#server/domains/members/index.ts';
import { db } from '#server/platform/db/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { minute } from '#shared/kit/dates.ts';
import { normaliseCode } from '#shared/kit/short-code.ts';
import { membersApi } from '#shared/members/api.ts';
import { signOnApi as api } from '#shared/members/sign-on-api.ts';
import {
  confirmed,
  mailedToken,
  newEmail,
  newStudent,
  password,
  signedIn,
  tokenIn,
  visitor,
} from '#tests/support/people.ts';
import { changeSettings, passTime } from '#tests/support/site.ts';
import { withTwoStep } from '#tests/support/two-step.ts';

const guarded = async () => withTwoStep(await confirmed(await newStudent()));
const tryCode = async (member, code) => (await signedIn(member.email)).statusOf(api.secondStep, { code });
const halfWay = { signedIn: false, url: '/sign-in/two-step' };

test('it turns on only with a right code, and then ends other sessions and tells the member', async () => {
  const member = await confirmed(await newStudent());
  const { key, uri } = await member.call(api.beginTwoStep);
  expect(uri).toMatch(new RegExp(`^otpauth://totp/Fernpath:.*secret=${key}`));
  for (const code of ['', '12345', '12345é', 'ABCDEF-GHJKMN'])
    expect(await member.statusOf(api.turnOnTwoStep, { code })).toBe(422);
  const elsewhere = await signedIn(member.email);
  expect(await elsewhere.statusOf(membersApi.details)).toBe(200);

  await member.call(api.turnOnTwoStep, { code: new TOTP({ secret: key }).generate() });

  expect((await member.call(api.methods)).twoStep).toEqual({
    status: 'on',
    isRequired: false,
    recoveryCodesLeft: 10,
  });
  expect(await elsewhere.statusOf(membersApi.details)).toBe(401);
  expect((await unsentMail(member.email))[0].subject).toBe('Fernpath: Two-step sign-in was turned on');
  expect(await member.statusOf(api.beginTwoStep)).toBe(409);
});

test('setting it up takes a confirmed address and a recent sign-in', async () => {
  const member = await newStudent();
  expect(await member.statusOf(api.beginTwoStep)).toBe(409);
  await confirmed(member);
  passTime(16 * minute);
  expect(await member.statusOf(api.beginTwoStep)).toBe(403);
  expect(await member.call(api.methods)).toMatchObject({ signedInRecently: false });
});

test('neither the key nor a recovery code is stored as it is', async () => {
  const { id, key, recoveryCodes } = await guarded();
  const rows = await db()
    .selectFrom('authenticators')
    .innerJoin('recoveryCodes', 'recoveryCodes.memberId', 'authenticators.memberId')
    .selectAll()
    .where('authenticators.memberId', '=', id)
    .execute();
  expect(rows).toHaveLength(10);
  for (const secret of [key, ...recoveryCodes, ...recoveryCodes.map(normaliseCode)])
    expect(JSON.stringify(rows)).not.toContain(secret);
});

test('a password alone is no session, and a code works once', async () => {
  const member = await guarded();
  const browser = visitor();
  expect(await browser.call(membersApi.signIn, { login: member.email, password, remember: true })).toEqual(
    halfWay,
  );
  expect(await browser.statusOf(membersApi.details)).toBe(401);

  const code = member.nextCode();
  expect(await visitor().statusOf(api.secondStep, { code })).toBe(409);
  expect(await browser.call(api.secondStep, { code: `${code.slice(0, 3)} ${code.slice(3)}` })).toEqual({
    url: '/dashboard',
  });
  expect(await tryCode(member, code)).toBe(422);
  passTime(90 * minute);
  expect(await browser.call(membersApi.details)).toMatchObject({ id: member.id });
});

test('of two browsers with the same code, one gets in', async () => {
  const member = await guarded();
  const code = member.nextCode();
  expect(new Set(await Promise.all([tryCode(member, code), tryCode(member, code)]))).toEqual(
    new Set([200, 422]),
  );
});

test('a half-finished sign-in ends after ten minutes, or with a new password', async () => {
  const member = await guarded();
  const slow = await signedIn(member.email);
  passTime(11 * minute);
  expect(await slow.statusOf(api.secondStep, { code: member.nextCode() })).toBe(409);

  const thief = await signedIn(member.email);
  await visitor().call(membersApi.forgotPassword, { email: member.email });
  await visitor().call(membersApi.resetPassword, { token: await mailedToken(member.email), password });
  expect(await thief.statusOf(api.secondStep, { code: member.nextCode() })).toBe(409);
});

test('a mailed reset link neither skips the code nor buys more guesses', async () => {
  const member = await guarded();
  for (let guess = 0; guess < 5; guess += 1) expect(await tryCode(member, 'wrong')).toBe(422);
  const browser = visitor();
  await browser.call(membersApi.forgotPassword, { email: member.email });

  expect(
    await browser.call(membersApi.resetPassword, { token: await mailedToken(member.email), password }),
  ).toEqual(halfWay);
  expect(await browser.statusOf(membersApi.details)).toBe(401);
  expect(await browser.statusOf(api.secondStep, { code: member.nextCode() })).toBe(429);
});

test('a recovery code works once, for its own member, until the set is replaced', async () => {
  const member = await guarded();
  const [first, second] = member.recoveryCodes;
  expect(await tryCode(await guarded(), first)).toBe(422);
  expect(await tryCode(member, first.toLowerCase())).toBe(200);
  expect(await tryCode(member, first)).toBe(422);
  expect((await member.call(api.methods)).twoStep.recoveryCodesLeft).toBe(9);

  expect(await member.statusOf(api.replaceRecoveryCodes, { code: 'wrong' })).toBe(422);
  const { recoveryCodes } = await member.call(api.replaceRecoveryCodes, { code: member.nextCode() });
  expect(await tryCode(member, second)).toBe(422);
  expect(await tryCode(member, recoveryCodes[0])).toBe(200);
});

test('turning it off takes a code', async () => {
  const member = await guarded();
  expect(await member.statusOf(api.turnOffTwoStep, { code: 'wrong' })).toBe(422);
  await member.call(api.turnOffTwoStep, { code: member.nextCode() });
  expect(await (await signedIn(member.email)).statusOf(membersApi.details)).toBe(200);
  expect(await member.statusOf(api.turnOffTwoStep, { code: member.recoveryCodes[0] })).toBe(409);
});

test("the operator's link removes it when it is used, and not before", async () => {
  const member = await guarded();
  const token = tokenIn(await resetSignIn(member.email));
  expect(await (await signedIn(member.email)).statusOf(membersApi.details)).toBe(401);

  const browser = visitor();
  await browser.call(membersApi.resetPassword, { token, password });
  expect((await browser.call(api.methods)).twoStep).toMatchObject({ status: 'off', recoveryCodesLeft: 0 });
});

test('outside the demo, staff pages lead to setting it up', async () => {
  const staff = visitor();
  await staff.call(membersApi.resetPassword, { token: tokenIn(await createStaff(newEmail())), password });
  expect((await staff.fetch('/staff')).status).toBe(200);

  changeSettings({ mode: 'production' });
  for (const url of ['/staff', '/outbox'])
    expect((await staff.fetch(url)).headers.get('location')).toBe('/account/sign-in');
  expect((await staff.call(api.methods)).twoStep.isRequired).toBe(true);
  await withTwoStep(staff);
  expect((await staff.fetch('/staff')).status).toBe(200);
});

test('an unconfirmed second address can neither reset the password nor make its member staff', async () => {
  const { id: memberId } = await confirmed(await newStudent());
  const email = newEmail();
  await db().insertInto('memberEmails').values({ memberId, email, isPrimary: false }).execute();

  await visitor().call(membersApi.forgotPassword, { email });
  expect(await unsentMail(email)).toEqual([]);
  await createStaff(email);
  expect(await db().selectFrom('members').select('isStaff').where('id', '=', memberId).execute()).toEqual([
    { isStaff: false },
  ]);
});
