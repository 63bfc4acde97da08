import { randomUUID } from 'node:crypto';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { createClassroom } from '#server/domains/classrooms/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { fromNow, now } from '#server/platform/clock.ts';
import { runSql } from '#server/platform/db/index.ts';
import { insertMany } from '#server/platform/db/insert-many.ts';
import { sign } from '#server/platform/secrets.ts';
import { hour } from '#shared/kit/dates.ts';
import { address } from '#shared/kit/endpoint.ts';
import { encodeFields } from '#shared/kit/form-codec.ts';

export type Student = Awaited<ReturnType<typeof seedCrowd>>['students'][number];

// Like a proxy in front of the site, it keeps a pool of connections open. `fetch` would cost more than the site does.
const agent = new http.Agent({ keepAlive: true, maxSockets: 200 });

/** Students who are already signed in, in classes of `classSize`. */
export async function seedCrowd(teacherId: number, count: number, classSize: number) {
  const classroomIds: number[] = [];
  const standards = [catalogue().subjects[0]!.standards[0]!.id];
  while (classroomIds.length * classSize < count)
    classroomIds.push(
      (await createClassroom(teacherId, { classroomName: `Room ${classroomIds.length}`, standards })).Id,
    );
  const { rows } = await runSql(
    `insert into members (first_name, last_name, primary_role, created_at)
     select 'Student', 'Number ' || n, 'NCEAStudent', now() from generate_series(1, $1::integer) as n returning id`,
    [count],
  );
  const students = (rows as { id: number }[]).map(({ id }, index) => {
    const token = randomUUID();
    const [cookie, SecurityID] = [`fernpath-session=${token}`, sign('security-id', token)];
    return { id, token, cookie, SecurityID, room: Math.floor(index / classSize) };
  });
  await insertMany(
    'classroomStudents',
    students.map(({ id, room }) => ({
      classroomId: classroomIds[room]!,
      memberId: id,
      firstName: 'Student',
      surname: `Number ${id}`,
      joinedAt: now(),
    })),
  );
  await insertMany(
    'sessions',
    students.map(({ id, token }) => ({
      tokenHash: sign('session', token),
      memberId: id,
      remembered: false,
      createdAt: now(),
      lastSeenAt: now(),
      expiresAt: fromNow(hour),
    })),
  );
  await runSql('analyze');
  return { classroomIds, students };
}

/** Rejects unless the call succeeds. */
export async function callAs({ cookie, SecurityID }: Student, siteUrl: string, endpoint, input) {
  const { url, fields } = address(endpoint, input);
  const { method } = endpoint;
  const body =
    method === 'GET' ? undefined : new URLSearchParams(encodeFields({ ...fields, SecurityID })).toString();
  const headers = { cookie, 'content-type': 'application/x-www-form-urlencoded' };
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    http
      .request(siteUrl + url, { method, agent, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
  const answer = await text(response);
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}: ${answer}`);
  return JSON.parse(answer);
}

/** Returns the seconds that it took. */
export async function everyone<Item>(items: Item[], act: (item: Item) => Promise<unknown>, atOnce = 32) {
  const [startedAt, waiting] = [performance.now(), items.values()];
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (const item of waiting) await act(item);
    }),
  );
  return (performance.now() - startedAt) / 1000;
}

export function percentile(values: number[], share: number) {
  return values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1]!;
}
