import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sittingChannel, watchingChannel } from '#shared/assessments/channels.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { sittingsApi as api } from '#shared/assessments/sittings-api.ts';
import { minute } from '#shared/kit/dates.ts';
import { changed } from '#shared/kit/realtime.ts';
import { newsOf } from '#tests/support/classes.ts';
import { inHours, openTab, sit, typed } from '#tests/support/papers.ts';
import { newTeacher, visitor } from '#tests/support/people.ts';
import { passTime, stopClockAt } from '#tests/support/site.ts';
import { newSitting } from '#tests/support/sittings.ts';

function listen(member, channel, id, headers = {}) {
  const socket = io(member.siteUrl, {
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    auth: { channel, id },
    extraHeaders: { cookie: member.cookieHeader, ...headers },
  });
  onTestFinished(() => void socket.close());
  const heard = vi.fn();
  socket.on(changed, heard);
  return new Promise<{ isAdmitted: boolean; heard: typeof heard; close: () => void }>((resolve) => {
    const settle = (isAdmitted) => () => resolve({ isAdmitted, heard, close: () => socket.close() });
    socket.on('connect', settle(true)).on('connect_error', settle(false));
  });
}

const soon = (check) => vi.waitFor(check, { timeout: 10_000 });

test('the live view shows who has started, how far they are, and who has dropped out', async () => {
  const { id, teacher, students, live } = await newSitting({ names: ['A A', 'B B', 'C C', 'D D'] });
  const watcher = await listen(teacher, watchingChannel, id);
  await (await openTab(students[0], id)).save(0, typed('7'));
  await sit(students[1], id, ['7', '99']);
  (await listen(students[2], sittingChannel, (await openTab(students[2], id)).id)).close();

  await soon(async () => {
    expect((await live()).students.map(({ state, answered }) => `${state} ${answered}`)).toEqual([
      'working 1',
      'handed-in 2',
      'offline 0',
      'not-started 0',
    ]);
    expect(watcher.heard).toHaveBeenCalledWith();
  });
});

test('a socket is refused to a visitor, a stranger, a student and another site', async () => {
  const {
    id,
    teacher,
    students: [student, classmate],
  } = await newSitting({ names: ['A A', 'B B'] });
  const responseId = (await openTab(student, id)).id;
  const attempts = [
    listen(visitor(), watchingChannel, id),
    listen(await newTeacher(), watchingChannel, id),
    listen(student, watchingChannel, id),
    listen(classmate, sittingChannel, responseId),
    listen(teacher, watchingChannel, id, { origin: 'https://elsewhere.example' }),
    listen(teacher, watchingChannel, id),
  ];

  expect((await Promise.all(attempts)).map(({ isAdmitted }) => isAdmitted)).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);
});

test('adding 10 minutes with 2 left gives 12, tells the student, and moves the closing time', async () => {
  stopClockAt('2027-03-01T21:00:00Z');
  const { id, teacher, student, live } = await newSitting();
  const tab = await openTab(student, id);
  const player = await listen(student, sittingChannel, tab.id);
  passTime(28 * minute);
  await teacher.call(api.addTime, { id, minutes: 10 });

  expect((await tab.clock()).secondsLeft).toBe(12 * 60);
  expect((await live()).closesAt).toBe('2027-03-01T23:10:00.000Z');
  await soon(() => expect(player.heard).toHaveBeenCalled());
});

test('a pause stops the clock and new starts, and one student can be given time alone', async () => {
  stopClockAt('2027-03-01T21:00:00Z');
  const { id, teacher, students } = await newSitting({ names: ['A A', 'B B', 'C C'] });
  const [first, second] = [await openTab(students[0], id), await openTab(students[1], id)];
  await teacher.call(api.pause, { id, isPaused: true });
  await teacher.call(api.message, { id, message: '<b>Fire drill</b>' });
  passTime(45 * minute);

  expect(await first.clock()).toMatchObject({
    isPaused: true,
    isHandedIn: false,
    message: '<b>Fire drill</b>',
  });
  expect(await students[2]!.statusOf(sitApi.start, { id })).toBe(409);
  await teacher.call(api.pause, { id, isPaused: false });
  await teacher.call(api.addTime, { id, responseId: second.id, minutes: 5 });
  expect([(await first.clock()).secondsLeft, (await second.clock()).secondsLeft]).toEqual([30 * 60, 35 * 60]);
});

test('a script can be reopened until its result is out', async () => {
  const { id, teacher, student, script, release } = await newSitting();
  const responseId = await sit(student, id, ['7']);
  await teacher.call(api.reopen, { id, responseId, minutes: 5 });
  await expect(release()).rejects.toThrow('still sitting');
  await sit(student, id, ['', '99']);
  await release();

  expect((await script(responseId)).result.total).toBe(4);
  expect(await teacher.statusOf(api.reopen, { id, responseId, minutes: 5 })).toBe(409);
});

test('a sitting can be moved, and cancelled only while nobody has started', async () => {
  const [untouched, started] = [await newSitting(), await newSitting()];
  await untouched.teacher.call(api.reschedule, {
    id: untouched.id,
    opensAt: inHours(24),
    closesAt: inHours(26),
  });
  expect(await newsOf(untouched.student)).toContain('New time: Algebra test');
  await untouched.teacher.call(api.cancel, { id: untouched.id });
  await openTab(started.student, started.id);

  expect((await newsOf(untouched.student)).join()).not.toContain('Algebra test');
  expect(await started.teacher.statusOf(api.cancel, { id: started.id })).toBe(409);
});
