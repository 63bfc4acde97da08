import { setTimeout } from 'node:timers/promises';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { seededRandom } from '#shared/kit/random.ts';
import { membersApi } from '#shared/members/api.ts';
import { Client } from '#tests/support/client.ts';
import { newPaper, openTab, schedule, sum, typed } from '#tests/support/papers.ts';
import { production } from '#tests/support/production.ts';
import { temporaryFolder } from '../clean-up.ts';
import { startServer } from '../servers.ts';

const kills = 20;
const writers = 4;

export async function measure() {
  const settings = { ...production, DATA_DIR: temporaryFolder(), LOG_LEVEL: 'error' };
  const start = () => startServer(process.execPath, ['dist/server/fernpath.js', 'start'], settings);
  let site = await start();
  const { student, tab } = await startSitting(site.url);
  const random = seededRandom(kills);
  const acknowledged = Array.from({ length: writers }, () => 0);
  let [count, saves, lost] = [0, 0, 0];

  async function keepSaving(position: number) {
    for (;;) {
      const value = ++count;
      await student.call(sitApi.save, tab.change(position, typed(String(value))));
      acknowledged[position] = value;
      saves++;
    }
  }

  for (let kill = 0; kill < kills; kill++) {
    const saving = Promise.allSettled(acknowledged.map((_, position) => keepSaving(position)));
    await setTimeout(300 + 700 * random());
    await site.stop('SIGKILL');
    await saving;
    site = await start();
    student.siteUrl = site.url;
    const stored = await tab.answers();
    lost += acknowledged.filter((value, position) => Number(stored[position]?.text ?? 0) < value).length;
  }
  await site.stop();
  if (saves < kills) throw new Error('Too few saves were acknowledged to show anything.');
  return [
    {
      name: `Acknowledged answers lost in ${kills} kills of an embedded site`,
      value: lost,
      most: 0,
      unit: '',
      detail: `${saves} saves were acknowledged`,
    },
  ];
}

async function startSitting(url: string) {
  const [teacher, student] = [new Client(url), new Client(url)];
  for (const [client, role] of [
    [teacher, 'Teacher'],
    [student, 'NCEAStudent'],
  ] as const)
    await client.call(membersApi.register, {
      firstName: 'Mere',
      lastName: 'Hall',
      email: `${role}@school.example`,
      password: 'correct horse',
      role,
    });
  const { Id: id, joinCode: code } = await teacher.call(classroomsApi.create, { classroomName: '12 Maths' });
  await teacher.call(classroomsApi.setJoining, { id, acceptsAutomatically: true });
  await student.call(classroomsApi.join, { code });
  const questions = Array.from({ length: writers }, (_, index) =>
    sum(`What is ${index} + 1?`, String(index + 1)),
  );
  const [sittingId] = await schedule(teacher, await newPaper(teacher, { questions }), [id]);
  return { student, tab: await openTab(student, sittingId) };
}
