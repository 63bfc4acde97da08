import { classroomsApi } from '#shared/classrooms/api.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { newPaper, openTab, schedule, sum, typed } from '#tests/support/papers.ts';
import type { Bench } from '../bench.ts';
import { timesFloor } from '../rounds.ts';
import { signIn } from '../school.ts';

const questionCount = 20;

export async function measure(bench: Bench) {
  const { site, school, floors } = bench;
  const [teacher, student] = [
    await signIn(site.url, school.teacher),
    await signIn(site.url, school.classmate),
  ];
  const questions = Array.from({ length: questionCount }, (_, index) =>
    sum(`What is ${index} + 1?`, String(index + 1)),
  );
  const { Id } = (await teacher.call(classroomsApi.dashboardInfo)).classrooms.find(
    ({ studentCount }) => studentCount === 2,
  );
  const [sittingId] = await schedule(teacher, await newPaper(teacher, { questions }), [Id]);
  const tab = await openTab(student, sittingId);
  const prepare = async (count: number) =>
    Array.from({ length: questionCount }, (_, position) =>
      Array.from(
        { length: Math.ceil(count / questionCount) },
        (__, index) => () => save(student, tab.change(position, typed(String(index)))),
      ),
    );
  const figure = await timesFloor(
    bench,
    { name: 'Saving an answer in a sitting', server: site, prepare },
    floors.write,
  );
  await tab.handIn();
  return [{ ...figure, most: 2 }];
}

async function save(student, change) {
  if ((await student.call(sitApi.save, change)).isLate) throw new Error('An answer was not stored.');
}
