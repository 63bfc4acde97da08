import { createPaper, schedule } from '#server/domains/assessments/index.ts';
import { taughtClassrooms } from '#server/domains/classrooms/index.ts';
import { enterTable, noteSteps, offersFor, setOffered, yearOf } from '#server/domains/credits/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import type { Member } from '#server/platform/sessions.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { orNotFound } from '#shared/kit/errors.ts';

const lastYears =
  '32403 A,32405 A,32406 A,91944 M,91945 E,91946 M,91947 M,91920 A,91921 M,91922 M,92020 E,92022 M,91924 A,91925 M,91927 M';
const thisYears = '91257 M,91256 E,91168 M,91172 A,91153 M,91101 A,91105 M,91106 A';

/** A Year 12 student who has Level 1, and an internal that her class can still enrol for. */
export async function seedCredits({
  teacher,
  student,
}: Record<'teacher' | 'student', Member>): Promise<void> {
  const rows = (results: string, year: number): string[] =>
    results.split(',').map((result) => `${result.replace(' ', ',')},${year}`);
  await enterTable(student.id, {
    text: [...rows(lastYears, yearOf(now()) - 1), ...rows(thisYears, yearOf(now()))].join('\n'),
  });

  const trigonometry = orNotFound(catalogue().standardsByNumber.get('91259'));
  const classroom = orNotFound((await taughtClassrooms(teacher.id)).find(({ name }) => name === '12 Maths'));
  const paper = await createPaper(teacher, {
    title: 'Trigonometry internal',
    standardId: trigonometry.id,
    marking: 'holistic',
    isReadyMade: true,
  });
  const date = toLocalTime(fromNow(12 * day)).slice(0, 10);
  const [sittingId = 0] = await schedule(teacher, paper, {
    classroomIds: [classroom.id],
    minutes: 50,
    opensAt: `${date}T09:00`,
    closesAt: `${date}T15:00`,
  });
  await setOffered(teacher.id, sittingId, true);
  await noteSteps(student.id, await offersFor(student.id));
}
