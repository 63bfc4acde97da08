import { setTimeout } from 'node:timers/promises';
import { createSchool } from '#server/domains/members/index.ts';
import { acceptTeacher, issueLicence } from '#server/domains/schools/index.ts';
import { membersApi } from '#shared/members/api.ts';
import { rollApi } from '#shared/schools/roll-api.ts';
import { Client } from '#tests/support/client.ts';
import { dayIn, oneRoster } from '#tests/support/schools.ts';
import type { Bench } from '../bench.ts';
import { median } from '../rounds.ts';
import { signIn } from '../school.ts';

const [students, teachers, classes, classSize] = [2000, 100, 300, 30];

export async function measure({ site, school }: Bench) {
  const { admin, id, licenceId } = await licensedSchool(site.url);
  const [reader, upload] = [
    await signIn(site.url, school.student),
    { id: licenceId, type: 'students', file: await wholeSchool() },
  ];
  const views: number[] = [];
  const start = performance.now();
  let progress = { state: 'running' };
  const browsing = (async () => {
    for (; progress.state === 'running'; await setTimeout(50)) {
      const before = performance.now();
      await reader.page('/dashboard');
      views.push(performance.now() - before);
    }
  })();
  const { id: importId } = await admin.call(rollApi.submit, upload);
  for (; progress.state === 'running'; await setTimeout(100))
    progress = await admin.call(rollApi.progress, { id, importId });
  const seconds = (performance.now() - start) / 1000;
  await browsing;
  const again = await admin.call(rollApi.check, upload);
  if (
    again.people.some(({ outcome }) => outcome !== 'unchanged') ||
    again.classes.some(({ isNew, arrivals }) => isNew || arrivals)
  )
    throw new Error('The school was not imported.');
  return [
    {
      name: 'Importing a school',
      value: seconds,
      most: 10,
      unit: ' s',
      detail: `${students} students, ${teachers} teachers, ${classes} classes of ${classSize}`,
    },
    {
      name: 'Slowest dashboard meanwhile',
      value: Math.max(...views),
      most: 1000,
      unit: ' ms',
      detail: `${views.length} views, median ${median(views).toFixed(0)} ms`,
    },
  ];
}

async function licensedSchool(url) {
  const admin = new Client(url);
  await admin.call(membersApi.register, {
    firstName: 'Alan',
    lastName: 'Prescott',
    email: 'admin@large.example',
    password: 'correct horse',
    role: 'Teacher',
  });
  const [{ id: adminId }, id] = [await admin.call(membersApi.details), await createSchool('Large College')];
  await acceptTeacher({ id, name: 'Large College' }, adminId, {
    route: 'staff',
    actorId: null,
    isAdmin: true,
  });
  const licence = await issueLicence(adminId, {
    schoolID: id,
    seats: students,
    firstDay: dayIn(0),
    lastDay: dayIn(364),
    price: '0',
  });
  return { admin, id, licenceId: licence.id };
}

function wholeSchool() {
  const times = (length, make) => Array.from({ length }, (_, index) => make(index));
  const letters = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const users = [
    ...times(
      students,
      (index) =>
        `s${index},student,Ana${letters(index)},Fifita${letters(index % 400)},s${index}@large.example,${9 + (index % 5)}`,
    ),
    ...times(teachers, (index) => `t${index},teacher,Tui,Rewi${letters(index)},t${index}@large.example,`),
  ];
  const enrolled = (index) => [
    `t${index % teachers}`,
    ...times(classSize, (place) => `s${(index * classSize + place) % students}`),
  ];
  return oneRoster(users, Object.fromEntries(times(classes, (index) => [`Class ${index}`, enrolled(index)])));
}
