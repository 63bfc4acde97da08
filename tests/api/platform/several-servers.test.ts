import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { gamesApi } from '#shared/games/api.ts';
import { hostChannel } from '#shared/games/schemas.ts';
import { announced } from '#shared/kit/realtime.ts';
import { membersApi } from '#shared/members/api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { Client } from '#tests/support/client.ts';
import { startFernpath } from '#tests/support/command.ts';
import { registration } from '#tests/support/people.ts';
import { relayTo } from '#tests/support/ports.ts';
import { production } from '#tests/support/production.ts';
import { emptyDatabase } from '#tests/support/scratch.ts';

const METRICS_TOKEN = 'a token for the metrics';

describe.skipIf(!process.env.TEST_DATABASE_URL)(
  'two servers that start at once on an empty PostgreSQL',
  () => {
    let [first, second, relay, here, there] = [] as never[];

    beforeAll(async () => {
      const database = await emptyDatabase(inject('scratchFolder'));
      relay = await relayTo(database.DATABASE_URL);
      const settings = { ...database, ...production, DATABASE_URL: relay.url };
      [first, second] = await Promise.all([
        startFernpath(settings),
        startFernpath({ ...settings, WORKERS: '2', METRICS_TOKEN }),
      ]);
      [here, there] = [new Client(first.url), new Client(second.url)];
      await here.call(membersApi.register, registration({ role: 'Teacher' }));
      there.cookies = here.cookies;
    });
    afterAll(() => Promise.all([first.stop(), second.stop()]));

    async function expectNewsToCross() {
      const [{ standards }] = await here
        .call(classroomsApi.subjectAreas)
        .then((areas) => areas.filter((area) => area.standards.some(({ hasLessons }) => hasLessons)));
      const { Id } = await here.call(classroomsApi.create, {
        classroomName: 'Shared',
        standards: standards.map(({ id }) => id),
      });
      const [{ skills }] = await there.call(gamesApi.skills, { id: Id });
      const { id } = await here.call(gamesApi.start, { id: Id, skills: [skills[0].id] });
      const socket = io(second.url, {
        transports: ['websocket'],
        auth: { channel: hostChannel, id },
        extraHeaders: { cookie: here.cookieHeader },
      });
      await once(socket as never, 'connect');
      const heard = once(socket as never, announced);
      await here.call(gamesApi.control, { id, action: 'end', position: 0, phase: 'lobby' });
      expect(await heard).toMatchObject([{ id, phase: 'finished' }]);
      socket.close();
    }

    test('share sessions and sockets', expectNewsToCross);

    test('share rate limits', async () => {
      for (let guess = 0; guess < 10; guess++)
        await [here, there][guess % 2].attempt(gamesApi.findByPin, { pin: '1' });
      expect(await there.statusOf(gamesApi.findByPin, { pin: '1' })).toBe(429);
    });

    test('see each other’s changes to the catalogue', async () => {
      const [{ id: subjectId }] = await here.call(classroomsApi.subjectAreas);
      await here.call(treeApi.addTopic, { name: 'Made elsewhere', subjectId });
      await expect
        .poll(async () => JSON.stringify(await there.call(classroomsApi.subjectAreas)), { timeout: 10_000 })
        .toContain('Made elsewhere');
    });

    test('serve the metrics of all workers, to the token alone', async () => {
      expect((await there.fetch('/metrics')).status).toBe(404);
      const { body } = await there.fetch('/metrics', {
        headers: { authorization: `Bearer ${METRICS_TOKEN}` },
      });
      expect(body).toMatch(/fernpath_request_seconds_count\{.*route="\/api\/games\/pin"/);
      expect(body).toContain('fernpath_database_up 1');
    });

    test('replace a worker that dies', async () => {
      const workers = () =>
        fs
          .readFileSync(`/proc/${second.processId}/task/${second.processId}/children`, 'utf8')
          .trim()
          .split(' ');
      const [victim] = workers();
      process.kill(Number(victim), 'SIGKILL');
      await expect.poll(() => workers().filter((id) => id !== victim), { timeout: 20_000 }).toHaveLength(2);
    });

    test('answer 503 while the database is away, and recover by themselves', async () => {
      relay.setCut(true);
      expect(await here.attempt(membersApi.details)).toMatchObject({
        status: 503,
        body: { errors: expect.any(String) },
      });
      for (const url of ['/healthz', '/classrooms']) expect((await here.fetch(url)).status).toBe(503);
      relay.setCut(false);
      for (const client of [here, there])
        await expect
          .poll(() => client.statusOf(membersApi.details).catch(() => 0), { timeout: 20_000 })
          .toBe(200);
      await setTimeout(3500);
      await expectNewsToCross();
    });
  },
);
