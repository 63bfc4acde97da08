import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { createSchool, verifyTeacher } from '#server/domains/members/index.ts';
import { db } from '#server/platform/db/index.ts';
import { unsentMail } from '#server/platform/mail.ts';
import { membersApi } from '#shared/members/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { Client } from './client.ts';
import { passTime, siteUrl } from './site.ts';

export const password = 'correct horse';

export function visitor() {
  const record = path.join(inject('scratchFolder'), 'succeeded');
  return new Client(siteUrl, ({ method, path: url }) => fs.appendFileSync(record, `${method} /api${url}\n`));
}

export function newEmail() {
  return `${randomUUID()}@school.example`;
}

export function registration(given = {}) {
  return { firstName: 'Mere', lastName: 'Hall', email: newEmail(), password, role: 'NCEAStudent', ...given };
}

export async function newStudent(given = {}) {
  const client = visitor();
  const details = registration(given);
  await client.call(membersApi.register, details);
  return Object.assign(client, { email: details.email, id: (await client.call(membersApi.details)).id });
}

export function newTeacher(given = {}) {
  return newStudent({ firstName: 'Kiri', lastName: 'Whitiora', role: 'Teacher', ...given });
}

export async function newVerifiedTeacher(schoolId?) {
  const teacher = Object.assign(await newTeacher(), {
    schoolId: schoolId ?? (await createSchool('Test College')),
  });
  await verifyTeacher(teacher.id, teacher.schoolId);
  return teacher;
}

export async function signedIn(login, secret = password) {
  const client = visitor();
  await client.call(membersApi.signIn, { login, password: secret });
  return client;
}

/** Moves the clock on, and signs in again those whose sessions that would end. */
export async function passTimeFor(members, milliseconds) {
  passTime(milliseconds);
  for (const member of members) member.cookies = (await signedIn(member.email)).cookies;
}

export async function confirmed(member) {
  await member.call(membersApi.confirmEmail, { token: await mailedToken(member.email) });
  return member;
}

/** The token in the link of the newest mail to an address. */
export async function mailedToken(email) {
  const [mail] = await unsentMail(email);
  return tokenIn(mail!.text);
}

export function tokenIn(text) {
  return /[?&](?:token|invitation)=([\w-]+)/.exec(text)![1];
}

export function auditTrail(memberId) {
  return db()
    .selectFrom('auditEntries')
    .select(['action', 'actorId'])
    .where('memberId', '=', memberId)
    .orderBy('id')
    .execute();
}

export function demoStaff() {
  return signedIn(demoAccounts.staff.login, demoPassword);
}
