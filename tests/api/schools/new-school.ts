import { randomUUID } from 'node:crypto';
import { expect, vi } from 'vitest';
import { now } from '#server/platform/clock.ts';
import { membersApi } from '#shared/members/api.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { schoolsApi } from '#shared/schools/api.ts';
import { licencesApi } from '#shared/schools/licences-api.ts';
import { rollApi } from '#shared/schools/roll-api.ts';
import { verificationApi } from '#shared/schools/verification-api.ts';
import { list } from '#tests/support/classes.ts';
import { mailedToken, newEmail, newStudent, newTeacher, signedIn } from '#tests/support/people.ts';
import { dayIn } from '#tests/support/schools.ts';

export const newStaff = () => signedIn(demoAccounts.staff.login, demoPassword);
export const hasAccess = async (student) => (await student.call(membersApi.details)).hasPremiumAccess;
export const standingOf = (teacher) => teacher.call(verificationApi.standing);
export const ask = (teacher, schoolID, more = {}) =>
  teacher.call(verificationApi.ask, { schoolID, subjects: ['Physics'], ...more });
export const days = (count) => dayIn(count, now().getTime());

export async function invitationOf(member, email = member.email) {
  const token = await mailedToken(email);
  const [, id] = /react-invitations="\[\{&quot;id&quot;:(\d+)/.exec(
    await member.page(`/school/invitation?token=${token}`),
  )!;
  return { id, token };
}

/** A school with a year's licence, whose admin has accepted the staff's invitation. */
export async function newSchool({ seats = 10, ...more } = {}) {
  const [staff, admin] = [await newStaff(), await newTeacher({ firstName: 'Alan', lastName: 'Prescott' })];
  const name = `College ${randomUUID().slice(0, 8)}`;
  const wanted = {
    schoolName: name,
    seats,
    firstDay: days(0),
    lastDay: days(364),
    price: '1,150',
    adminEmail: admin.email,
    ...more,
  };
  const { id: licenceId, schoolId: id } = await staff.call(licencesApi.issue, wanted);
  await admin.call(verificationApi.answerInvitation, { ...(await invitationOf(admin)), accept: true });
  const teachers = async () => (await admin.call(schoolsApi.teachers, { id })).teachers;
  const placeOf = async ({ email }) => (await teachers()).find((teacher) => teacher.email === email);
  const roll = () => admin.call(rollApi.roll, { id });
  const upload = (file, choices) => ({
    id: licenceId,
    type: 'students',
    file: Array.isArray(file) ? list(file) : file,
    ...choices,
  });
  const change = (action, ...studentIds) => admin.attempt(rollApi.change, { id, action, studentIds });
  async function link() {
    if (!(await roll()).joinUrl) await admin.call(rollApi.setLink, { id, link: 'new' });
    return new URL((await roll()).joinUrl).searchParams.get('link');
  }
  return {
    id,
    name,
    licenceId,
    staff,
    admin,
    teachers,
    placeOf,
    roll,
    link,
    change,
    entryOf: async (start) => (await roll()).students.find((student) => student.name.startsWith(start)),
    preview: (file, choices = {}) => admin.call(rollApi.check, upload(file, choices)),
    load: async (file, choices = {}) => {
      const { id: importId } = await admin.call(rollApi.submit, upload(file, choices));
      await vi.waitFor(
        async () =>
          expect(await admin.call(rollApi.progress, { id, importId })).toMatchObject({
            state: 'done',
            percentage: 100,
          }),
        { timeout: 20_000, interval: 20 },
      );
      return importId;
    },
    addTeacher: async (given = {}) => {
      const teacher = await newTeacher(given);
      await ask(teacher, id);
      const { ID } = await placeOf(teacher);
      await admin.call(schoolsApi.setStatus, { id, teacherId: ID, status: 'Accepted' });
      return Object.assign(teacher, { placeId: ID });
    },
    addStudent: async (firstName = 'Mere') => {
      const student = await newStudent({ firstName, email: newEmail() });
      await student.call(rollApi.join, { link: await link() });
      const entry = (await roll()).students.find(({ state }) => state === 'requested');
      await change('approve', entry.id);
      return Object.assign(student, { entryId: entry.id });
    },
  };
}
