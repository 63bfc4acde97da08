import { classroomsApi } from '#shared/classrooms/api.ts';
import type { Bench } from '../bench.ts';
import { median } from '../rounds.ts';
import { listOf, signIn } from '../school.ts';

const rows = 500;
const rounds = 5;

/** Each round's students are new to the site, and have an address, so each gets an account and an invitation. */
export async function measure({ site, school }: Bench) {
  const teacher = await signIn(site.url, school.teacher);
  const times: number[] = [];
  while (times.length < rounds) {
    const { Id: id } = await teacher.call(classroomsApi.create, { classroomName: 'Whole year' });
    const upload = { id, file: listOf(rows, id) };
    const start = performance.now();
    await teacher.call(classroomsApi.checkClassList, upload);
    const { students } = await teacher.call(classroomsApi.uploadClassList, upload);
    times.push((performance.now() - start) / 1000);
    if (students.filter(({ outcome }) => outcome === 'new-account').length !== rows)
      throw new Error('The list was not imported.');
  }
  const detail = `Rounds took ${times.map((time) => time.toFixed(2)).join(', ')} s`;
  return [{ name: `Checking and importing ${rows} rows`, value: median(times), most: 1, unit: ' s', detail }];
}
