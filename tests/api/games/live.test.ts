import { once } from 'node:events';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { finishGamesJob } from '#server/domains/games/finishing.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { gamesApi as api } from '#shared/games/api.ts';
import { hostChannel, playerChannel } from '#shared/games/schemas.ts';
import { hour, second } from '#shared/kit/dates.ts';
import { announced } from '#shared/kit/realtime.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { newGame } from '#tests/support/games.ts';
import { newStudent, newTeacher, passTimeFor, visitor } from '#tests/support/people.ts';
import { passTime, siteUrl, stopClockAt } from '#tests/support/site.ts';

const stopClock = () => stopClockAt(new Date().toISOString());

function listenAs(client, auth, origin = siteUrl) {
  const extraHeaders = { cookie: client.cookieHeader, origin };
  const socket = io(siteUrl, {
    transports: ['websocket'],
    auth,
    extraHeaders,
    reconnection: false,
    forceNew: true,
  });
  onTestFinished(() => void socket.close());
  const isAdmitted = new Promise((resolve) => {
    socket.on('connect', () => resolve(true)).on('connect_error', () => resolve(false));
  });
  return { socket, isAdmitted };
}

test('a game goes from lobby to podium, names the misconception, and feeds the insights', async () => {
  const game = await newGame({ hasSpeedBonus: false });
  const [ana, ben] = game.players;
  expect((await game.view()).players.map(({ name }) => name)).toEqual(['Ana Hall', 'Ben Hall']);
  for (const position of [0, 1]) {
    await game.ask();
    await game.answer(ana);
    expect(await game.seenBy(ana)).toMatchObject({
      score: 1000 * position,
      answer: { marking: null },
      stage: { phase: 'question', question: { key: null }, spread: [] },
    });
    await game.answer(ben, 'wrong');
    const { phase, spread, question } = (await game.view()).stage;
    expect(phase).toBe('answers');
    expect(question.key.solutionHtml).not.toBe('');
    expect(spread).toContainEqual(expect.objectContaining({ isCorrect: true, count: 1 }));
    expect(spread).toContainEqual(expect.objectContaining({ count: 1, misconception: expect.any(String) }));
  }
  expect(await game.control('next')).toMatchObject({
    phase: 'finished',
    leaders: [{ name: 'Ana Hall', score: 2000, place: 1 }],
  });

  const own = await game.seenBy(ben);
  expect(own).toMatchObject({ place: 2, rightCount: 0, askedCount: 2 });
  expect(await ben.page(own.resultUrl)).toContain('Live game: your result');
  const asked = { id: game.classroom.id, studentId: ben.id, skillId: standard().skills[0]!.id };
  expect(await game.teacher.call(insightsApi.answers, asked)).toHaveLength(2);
  expect(await game.teacher.page(`/games/${game.id}/report`)).toContain('Worth reteaching');
  expect(await game.teacher.call(api.ofClass, { id: game.classroom.id })).toMatchObject([
    { isOver: true, playerCount: 2 },
  ]);
  await finishGamesJob.run({});
  expect(await game.teacher.call(insightsApi.answers, asked)).toHaveLength(2);
});

test('an answer sent twice, or by a player who joins again, counts once', async () => {
  const game = await newGame({ hasSpeedBonus: false });
  const [ana] = game.players;
  await game.ask();
  await Promise.all([game.answer(ana), game.answer(ana), ana.call(api.join, { id: game.id })]);
  expect((await game.answer(ana, 'wrong')).status).toBe(200);
  expect(await game.view()).toMatchObject({ answeredCount: 1, players: { length: 2 } });
  await game.control('next');
  expect(await game.seenBy(ana)).toMatchObject({ score: 1000, answer: { marking: { isCorrect: true } } });
});

test('an answer that cannot be read gets advice and uses no try', async () => {
  const game = await newGame();
  await game.ask();
  const response = { text: ')(', choice: 99, choices: [] };
  expect(
    (await game.players[0].call(api.answer, { id: game.id, position: 0, response })).advice,
  ).toBeTruthy();
  expect((await game.view()).answeredCount).toBe(0);
  expect(await game.players[0].statusOf(api.answer, { id: game.id, position: 0, response: {} })).toBe(422);
  expect(await game.players[0].statusOf(api.answer, { id: game.id, position: 1, response })).toBe(409);
});

test('the server keeps time: speed earns points, a pause stops the clock, and a late answer is refused', async () => {
  const game = await newGame();
  const [ana, ben] = game.players;
  stopClock();
  await game.control('next');
  passTime(3 * second);
  expect((await game.view()).stage).toMatchObject({ phase: 'question', millisecondsLeft: 20_000 });
  passTime(10 * second);
  await game.control('pause');
  passTime(100 * second);
  expect((await game.answer(ana)).status).toBe(409);
  expect(await game.control('resume')).toMatchObject({ isPaused: false, millisecondsLeft: 10_000 });
  await game.answer(ana);
  passTime(10 * second);
  expect((await game.answer(ben)).status).toBe(409);
  expect(await game.seenBy(ana)).toMatchObject({ score: 750, stage: { phase: 'answers' } });
});

test('a question that ran out while the server was away waits for the host', async () => {
  const game = await newGame();
  await game.ask();
  passTime(60 * second);
  expect((await game.view()).stage).toMatchObject({ phase: 'question', isPaused: true });
  await game.control('resume');
  expect((await game.answer(game.players[0])).status).toBe(200);
});

test('without a timer a question stays open, and speed counts for nothing', async () => {
  const game = await newGame({ seconds: 0 }, ['Ana']);
  await game.ask();
  passTime(600 * second);
  await game.answer(game.players[0]);
  expect((await game.seenBy(game.players[0])).score).toBe(1000);
});

test('a skipped question counts for nobody, and a repeated order moves the game once', async () => {
  const game = await newGame({ length: 3 });
  await game.ask();
  await game.answer(game.players[0]);
  const order = { id: game.id, action: 'skip', position: 0, phase: 'question' };
  await Promise.all([game.teacher.call(api.control, order), game.teacher.call(api.control, order)]);
  expect((await game.view()).stage).toMatchObject({ phase: 'countdown', position: 1 });
  await game.control('end');
  expect(await game.seenBy(game.players[0])).toMatchObject({ score: 0, askedCount: 0, resultUrl: null });
});

test('teams fill evenly, and a late arrival does not lower a score', async () => {
  const game = await newGame({ teams: 2, hasSpeedBonus: false }, ['Ana', 'Ben', 'Cam']);
  await game.ask();
  for (const player of game.players)
    await game.answer(player, player === game.players[2] ? 'wrong' : 'right');
  await game.join('Dee');
  expect((await game.view()).players.map(({ team }) => team)).toEqual(['Kea', 'Tūī', 'Kea', 'Tūī']);
  expect((await game.control('next')).teams).toEqual([
    { name: 'Tūī', score: 1000, place: 1 },
    { name: 'Kea', score: 500, place: 2 },
  ]);
});

test('a removed player is cut off and holds nobody up, until they are let back in', async () => {
  const game = await newGame();
  const [ana, ben] = game.players;
  const { socket, isAdmitted } = listenAs(ben, { channel: playerChannel, id: game.id });
  await isAdmitted;
  await game.ask();
  await game.answer(ana);
  const removal = { id: game.id, playerId: (await game.view()).players[1].id };
  const cutOff = once(socket as never, 'disconnect');
  expect((await game.teacher.call(api.setRemoved, { ...removal, isRemoved: true })).stage.phase).toBe(
    'answers',
  );
  await cutOff;
  expect(await ben.statusOf(api.join, { id: game.id })).toBe(403);
  await game.teacher.call(api.setRemoved, { ...removal, isRemoved: false });
  expect((await game.seenBy(ben)).name).toBe('Ben Hall');
  const other = await newGame();
  expect(await other.teacher.statusOf(api.setRemoved, { ...removal, id: other.id, isRemoved: true })).toBe(
    404,
  );
});

test('the socket carries the question without its key, to players from this site alone', async () => {
  const game = await newGame();
  const [ana] = game.players;
  const asPlayer = { channel: playerChannel, id: game.id };
  const refused = [
    listenAs(visitor(), asPlayer),
    listenAs(await newStudent(), asPlayer),
    listenAs(ana, asPlayer, 'https://elsewhere.example'),
    listenAs(ana, { channel: hostChannel, id: game.id }),
    listenAs(ana, { channel: playerChannel, id: 'one' }),
  ];
  expect(await Promise.all(refused.map(({ isAdmitted }) => isAdmitted))).not.toContain(true);
  expect(await listenAs(game.teacher, { channel: hostChannel, id: game.id }).isAdmitted).toBe(true);

  const { socket, isAdmitted } = listenAs(ana, asPlayer);
  await isAdmitted;
  const asked = new Promise((resolve) =>
    socket.on(announced, (stage) => stage.phase === 'question' && resolve(stage)),
  );
  await game.ask();
  expect(await asked).toMatchObject({ question: { stemHtml: expect.any(String), key: null } });
});

test('a PIN works only for the class, and guesses are limited', async () => {
  const game = await newGame();
  const { pin } = await game.view();
  const [ana] = game.players;
  expect(await ana.call(api.findByPin, { pin: `${pin.slice(0, 3)} ${pin.slice(3)}` })).toEqual({
    id: game.id,
  });
  expect(await ana.call(api.open)).toMatchObject([{ id: game.id, classroomName: '12 Maths' }]);
  expect(await ana.page('/dashboard')).toContain('Join the game');
  const stranger = await newStudent();
  for (let guess = 0; guess < 10; guess++) expect(await stranger.statusOf(api.findByPin, { pin })).toBe(422);
  expect(await stranger.statusOf(api.findByPin, { pin })).toBe(429);
});

test('only the class’s editors host, and only its students play', async () => {
  const { id, classroom, players } = await newGame();
  const viewer = await classroom.coTeacher('viewer');
  const order = { id, action: 'end', position: 0, phase: 'lobby' };
  const hosts = [viewer, await newTeacher(), players[0]];
  expect(await Promise.all(hosts.map((host) => host.statusOf(api.control, order)))).toEqual([403, 404, 404]);
  expect(await viewer.statusOf(api.start, { id: classroom.id, skills: [1] })).toBe(403);
  expect((await viewer.fetch(`/games/${id}/report`)).status).toBe(200);
  expect((await players[0].fetch(`/games/${id}/report`)).status).toBe(404);
  expect(await (await newStudent()).statusOf(api.join, { id })).toBe(404);
});

test('a game takes the class’s own skills and sensible settings, and ends the one before it', async () => {
  const { id, teacher } = await newClass();
  const [{ skills }] = await teacher.call(api.skills, { id });
  const wanted = { id, skills: [skills[0].id] };
  for (const bad of [
    { skills: [] },
    { skills: [standard('91262').skills[0]!.id] },
    { teams: 1 },
    { seconds: 2 },
  ])
    expect(await teacher.statusOf(api.start, { ...wanted, ...bad })).toBe(422);
  await teacher.call(api.start, wanted);
  await teacher.call(api.start, wanted);
  expect((await teacher.call(api.ofClass, { id })).map(({ isOver }) => isOver)).toEqual([false, true]);
});

test('an abandoned game is finished, and its answers are kept', async () => {
  const game = await newGame({}, ['Ana']);
  await game.ask();
  await game.answer(game.players[0]);
  await passTimeFor(game.players, 4 * hour);
  await finishGamesJob.run({});
  expect(await game.seenBy(game.players[0])).toMatchObject({
    stage: { phase: 'finished' },
    resultUrl: expect.any(String),
  });
});
