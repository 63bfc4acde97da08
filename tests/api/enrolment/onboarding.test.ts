import { expect, test } from 'vitest';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { enrolmentApi } from '#shared/enrolment/api.ts';
import { membersApi } from '#shared/members/api.ts';
import { newClass } from '#tests/support/classes.ts';
import { newStudent, newTeacher, registration, signedIn, visitor } from '#tests/support/people.ts';
import { firstNotes } from '#tests/support/quizzes.ts';
import { maths, physics } from '#tests/support/subjects.ts';

const save = enrolmentApi.saveOnboarding;
const reminder = 'Finish setting up';
const resumesAt = async (member) => (await member.fetch('/onboarding')).headers.get('location');

test('a new student is sent to onboarding, and a teacher to their classes', async () => {
  expect(await visitor().call(membersApi.register, registration())).toEqual({ url: '/onboarding' });
  expect(await visitor().call(membersApi.register, registration({ role: 'Teacher' }))).toEqual({
    url: '/classrooms',
  });
});

test('steps are answered or skipped, resume on another device, and end in a first lesson', async () => {
  const student = await newStudent();
  expect(await resumesAt(student)).toBe('/onboarding?step=year');
  await student.call(save, { step: 'role' });
  await student.call(save, { step: 'year', ncea: true, currentYear: 12 });

  const phone = await signedIn(student.email);
  expect(await resumesAt(phone)).toBe('/onboarding?step=subjects');
  expect(await phone.page('/dashboard')).toContain(reminder);
  await phone.call(save, { step: 'subjects', subjectLevels: [physics(), maths()] });
  await phone.call(save, { step: 'courses' });
  expect(await phone.call(save, { step: 'class' })).toEqual({ url: `/activities/${firstNotes().id}` });

  await student.call(save, { step: 'year' });
  expect(await student.page('/dashboard')).not.toContain(reminder);
  expect(await student.call(enrolmentApi.enrolments)).toMatchObject({ ncea: true, currentYear: 12 });
});

test('one call can hold everything, and subjects without lessons lead to a page that says so', async () => {
  const [student, { joinCode }] = [await newStudent(), await newClass()];
  const { url } = await student.call(save, {
    ncea: true,
    subjectLevels: [physics()],
    uniCourses: [
      catalogue()
        .universities.flatMap(({ courses }) => courses)
        .find(({ code }) => code === 'DEMO 102')!.id,
    ],
    code: joinCode,
  });
  const page = await student.page(url);
  expect(page).toContain('There are no lessons for Level 3 Physics and DEMO 102 Foundations of Calculus');
  expect(page).toContain(`href="/activities/${firstNotes().id}"`);
  expect(await student.page('/dashboard')).toContain('12 Maths');
});

test.each([
  ['Teacher', '/classrooms'],
  ['Parent', '/dashboard'],
  ['Recruiter', '/recruiter'],
])('a %s leaves after the role step', async (role, url) => {
  const member = await newStudent();
  expect(await member.call(save, { step: 'role', role })).toEqual({ url });
  expect((await member.call(membersApi.details)).primaryRole).toBe(role);
  expect(await member.page(url)).not.toContain(reminder);
});

test('a refused answer saves nothing, and wrong codes count towards their limit', async () => {
  const student = await newStudent();
  expect(await student.statusOf(save, { step: 'year', currentYear: 14 })).toBe(422);
  expect(await student.statusOf(save, { step: 'last' })).toBe(422);
  for (let guess = 0; guess < 10; guess++)
    expect(await student.statusOf(save, { subjectLevels: [maths()], code: 'WRONG0' })).toBe(404);
  expect(await student.statusOf(save, { code: 'WRONG0' })).toBe(429);
  expect((await student.call(enrolmentApi.enrolments)).subjectLevels).toEqual([]);
  expect(await resumesAt(student)).toBe('/onboarding?step=year');
});

test('a teacher can neither enrol nor join a class this way', async () => {
  const [teacher, { joinCode }] = [await newTeacher(), await newClass()];
  for (const input of [{ subjectLevels: [maths()] }, { code: joinCode }])
    expect(await teacher.statusOf(save, input)).toBe(403);
});
