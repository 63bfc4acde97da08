import { filesApi } from '#shared/assessments/files-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { limits } from '#shared/kit/limits.ts';
import { newPaper, openTab, schedule } from '#tests/support/papers.ts';
import type { Bench } from '../bench.ts';
import { person, signIn } from '../school.ts';

const filledWith = (text: string, bytes: number) =>
  new File(['First name,Surname\n', text.repeat(Math.floor(bytes / text.length))], 'list.csv');
const rows = (count: number) =>
  new File(
    ['First name,Surname\n', ...Array.from({ length: count }, (_, index) => `Ana,Number${index}\n`)],
    'list.csv',
  );

export async function measure({ site }: Bench) {
  const teacher = await signIn(site.url, await person('Limiter', 'Teacher'));
  const pupil = await person('Limited', 'NCEAStudent');
  const student = await signIn(site.url, pupil);
  const { Id: id, joinCode } = await teacher.call(classroomsApi.create, { classroomName: 'Limits' });
  await student.call(classroomsApi.join, { code: joinCode });
  await teacher.call(classroomsApi.acceptRequest, { id, studentId: pupil.id });
  const script = await openTab(student, (await schedule(teacher, await newPaper(teacher), [id]))[0]);
  const upload = (file: File) => () => teacher.attempt(classroomsApi.uploadClassList, { id, file });
  const rename = (fields: object) => () => teacher.attempt(classroomsApi.rename, { id, ...fields });
  const nearlyFull = limits.listBytes - 100;

  const refusals = {
    'a large form': rename({ name: 'x'.repeat(limits.formBytes) }),
    'a deep form': rename({ [`name${'[a]'.repeat(limits.formNesting + 1)}`]: 'x' }),
    'a large list': upload(filledWith('a,b\n', limits.listBytes)),
    'a list of short rows': upload(filledWith('a,b\n', nearlyFull)),
    'a list of empty rows': upload(filledWith(',\n', nearlyFull)),
    'a list of one row': upload(filledWith('a,', nearlyFull)),
    'a list of quotes': upload(filledWith('"', nearlyFull)),
    'a row too many': upload(rows(limits.listRows + 1)),
    'an overfull class': upload(rows(limits.classSize)),
    'a large answer file': () =>
      student.attempt(filesApi.add, {
        id: script.id,
        position: 2,
        file: filledWith('x', limits.uploadBytes),
      }),
  };
  const times: [string, number][] = [];
  for (const [name, attempt] of Object.entries(refusals)) {
    const startedAt = performance.now();
    const { status } = await attempt();
    if (status < 400 || status >= 500) throw new Error(`${name} answered ${status}.`);
    times.push([name, performance.now() - startedAt]);
  }
  return [
    {
      name: 'Slowest refusal at a limit',
      value: Math.max(...times.map(([, time]) => time)),
      most: 1000,
      unit: ' ms',
      detail: times.map(([name, time]) => `${name}: ${time.toFixed(0)} ms`).join('\n'),
    },
  ];
}
