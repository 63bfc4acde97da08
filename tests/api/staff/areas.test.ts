import { expect, test } from 'vitest';
import { db } from '#server/platform/db/index.ts';
import { staffApi } from '#shared/staff/api.ts';
import { demoStaff, newStudent } from '#tests/support/people.ts';
import { firstNotes, openQuiz } from '#tests/support/quizzes.ts';

test('a support request says which part of the product it came from', async () => {
  const student = await newStudent();
  expect(await student.page('/dashboard')).toContain('href="/contact?area=dashboard"');
  expect(await student.page(`/activities/${firstNotes().id}`)).toContain('/contact?area=activity.resource');
  expect(await student.page('/contact?area=activity.resource')).toContain('react-area="activity.resource"');

  const message = { email: student.email, subject: 'A picture is missing', message: 'It is blank.' };
  expect(await student.statusOf(staffApi.contact, { ...message, area: 'nowhere' })).toBe(422);
  await student.call(staffApi.contact, { ...message, area: 'activity.resource' });
  expect(await (await demoStaff()).call(staffApi.messages)).toContainEqual(
    expect.objectContaining({ email: student.email, area: 'activity.resource' }),
  );
});

test('a usage event says where it happened', async () => {
  const student = await newStudent();
  await (await openQuiz(student)).finish();
  const events = db().selectFrom('memberEvents').select(['kind', 'area']).where('memberId', '=', student.id);
  expect(await events.execute()).toEqual([{ kind: 'learned', area: 'activity.quiz' }]);
});
