import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { askedAt } from '#server/domains/games/index.ts';
import { gamesApi as api } from '#shared/games/api.ts';
import { playerChannel } from '#shared/games/schemas.ts';
import { announced } from '#shared/kit/realtime.ts';
import { questionType } from '#shared/questions/registry.ts';
import type { Bench } from '../bench.ts';
import { callAs, everyone, percentile, seedCrowd } from '../crowd.ts';
import { person, signIn } from '../school.ts';

const playerCount = 300;
const length = 5;

export async function measure({ site: { url } }: Bench) {
  const owner = await person('Host', 'Teacher');
  const { classroomIds, students } = await seedCrowd(owner.id, playerCount, playerCount);
  const host = await signIn(url, owner);
  const skills = [catalogue().subjects[0]!.standards[0]!.skills[0]!.id];
  const { id } = await host.call(api.start, { id: classroomIds[0], skills, length, hasSpeedBonus: false });
  const order = (position: number, phase: string) =>
    host.call(api.control, { id, action: 'next', position, phase });

  let askedAtMoment = 0;
  const delays = Array.from({ length }, (): number[] => []);
  const sockets: ReturnType<typeof io>[] = [];
  await everyone(students, async (student) => {
    await callAs(student, url, api.join, { id });
    const socket = io(url, {
      transports: ['websocket'],
      auth: { channel: playerChannel, id },
      extraHeaders: { cookie: student.cookie },
      forceNew: true,
    });
    sockets.push(socket);
    socket.on(
      announced,
      ({ phase, position }) =>
        phase === 'question' && delays[position]!.push(performance.now() - askedAtMoment),
    );
    await once(socket as never, 'connect');
  });
  const allRead = () =>
    everyone(students, (student) => callAs(student, url, api.playerView, { id }), playerCount);

  const marking: number[] = [];
  for (let position = 0; position < length; position++) {
    await order(Math.max(0, position - 1), position === 0 ? 'lobby' : 'leaderboard');
    await setTimeout(2500);
    askedAtMoment = performance.now();
    await order(position, 'countdown');
    await setTimeout(1000);
    const variant = await askedAt(id, position);
    const response = questionType(variant.type).rightResponse(variant);
    await everyone(
      students,
      (student) => callAs(student, url, api.answer, { id, position, response }),
      playerCount,
    );
    marking.push(await allRead());
    await order(position, 'answers');
    await allRead();
  }

  let whole = 0;
  await everyone(students, async (student) => {
    const { score } = await callAs(student, url, api.playerView, { id });
    whole += Number(score === 1000 * length);
  });
  for (const socket of sockets) socket.close();
  const slowest = Math.max(...delays.map((each) => percentile(each, 0.95)));
  const unreached = length * playerCount - delays.flat().length;
  return [
    {
      name: `A question reaches 95% of ${playerCount} players`,
      value: slowest,
      most: 200,
      unit: ' ms',
      detail: `The slowest of ${length}, from the host's click. All had read their own marks within ${Math.max(...marking).toFixed(1)} s`,
    },
    {
      name: 'Players who missed a question or a point',
      value: unreached + playerCount - whole,
      most: 0,
      unit: '',
      detail: 'All answer at the same moment',
    },
  ];
}
