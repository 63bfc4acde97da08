import { now } from '#server/platform/clock.ts';
import { runSql } from '#server/platform/db/index.ts';
import { newClass } from '#tests/support/classes.ts';
import { newStudent } from '#tests/support/people.ts';
import { insertScript } from '#tests/support/scripts.ts';

export const query = async (text, values?) => (await runSql(text, values)).rows as Record<string, never>[];

/** A student who has just started, in a class of their own. */
export async function sittingStudent(security = {}) {
  const classroom = await newClass();
  const student = await classroom.admit(await newStudent());
  const script = await insertScript(query, {
    classroomId: classroom.id,
    memberId: student.id,
    startedAt: now(),
    security,
  });
  return { ...script, classroom, teacher: classroom.teacher, student, handIn: () => script.handIn(now()) };
}
