import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  forgetSecurityOf,
  recordSecurityEvents,
  securityJobs,
  securityMemberData,
  securitySummaries,
} from '#server/domains/assessments/security/index.ts';
import { storedContent } from '#server/domains/assessments/files/stored-files.ts';
import { now } from '#server/platform/clock.ts';
import { securityApi } from '#shared/assessments/security-api.ts';
import { securityLimits } from '#shared/assessments/security-rules.ts';
import { securityUrl } from '#shared/assessments/urls.ts';
import { day, hour, minute, second } from '#shared/kit/dates.ts';
import { newClass } from '#tests/support/classes.ts';
import { newStudent, newTeacher, passTimeFor, signedIn } from '#tests/support/people.ts';
import { passTime, stopClockAt } from '#tests/support/site.ts';
import { pdf, picture } from '#tests/support/uploads.ts';
import { query, sittingStudent } from './sitting-student.ts';

const event = (kind, more = {}) => ({ key: randomUUID(), kind, millisecondsAgo: 0, ...more });

async function watched(security = {}) {
  const sat = await sittingStudent({
    asksFullScreen: true,
    logsEvents: true,
    snapshots: 'camera',
    ...security,
  });
  const { id, student, teacher, classroom } = sat;
  return {
    ...sat,
    report: (...events) => student.statusOf(securityApi.report, { id, events }),
    consent: (isGiven) => student.statusOf(securityApi.consent, { id, isGiven }),
    snap: async (file?) => student.statusOf(securityApi.addSnapshot, { id, file: file ?? (await picture()) }),
    results: () => teacher.call(securityApi.results, { id }),
    review: (by, note?) =>
      by.statusOf(securityApi.completeReview, { id: classroom.id, responseId: id, note }),
  };
}

test('events are logged once, by the server’s clock, and a paste by its length alone', async () => {
  stopClockAt(now().toISOString());
  const { id, report, results } = await watched();
  const startedAt = now().toISOString();
  passTime(minute);
  const events = [
    event('paste', { characters: 12, text: 'what I wrote' }),
    event('focus-lost', { millisecondsAgo: day }),
    event('focus-regained', { millisecondsAgo: 30 * second }),
  ];
  await report(...events);
  await report(...events);

  expect((await results()).events).toMatchObject([
    { kind: 'focus-lost', occurredAt: startedAt },
    { kind: 'focus-regained' },
    { kind: 'paste', characters: 12, occurredAt: now().toISOString() },
  ]);
  expect(JSON.stringify(await query('select * from security_events'))).not.toContain('what I wrote');
  expect(await securitySummaries([id])).toEqual([{ responseId: id, events: 2, isReviewed: false }]);
});

test('a change of device is for the server to decide', async () => {
  const { id, student, report, results } = await watched();
  await report();
  await report();
  expect(await report(event('device-changed'))).toBe(422);
  await (await signedIn(student.email)).call(securityApi.report, { id, events: [] });

  const { events, sessions } = await results();
  expect(sessions).toHaveLength(2);
  expect(events).toMatchObject([{ kind: 'device-changed', sessionId: sessions[1].id }]);
});

test('focus taken by a notification or a screen reader is context with that caveat, and no penalty', async () => {
  const { id, teacher, report, handIn, review } = await watched();
  await query('update answers set automatic_mark = 2, hand_mark = 1 where response_id = $1', [id]);
  const script = () =>
    query(
      'select answers.*, grade, deadline from answers join responses on id = response_id where id = $1 order by position',
      [id],
    );
  const before = await script();

  expect(await report(event('focus-lost'), event('focus-regained'))).toBe(200);
  await handIn();
  expect(await review(teacher)).toBe(200);

  expect(await teacher.page(securityUrl(id))).toMatch(
    /context, never a verdict.*notification, a screen reader/,
  );
  expect(await script()).toEqual(before);
});

test('nothing is recorded that the sitting does not ask for, or after it ends', async () => {
  const plain = await watched({ logsEvents: false, snapshots: 'none' });
  expect([await plain.report(event('paste')), await plain.consent(true), await plain.snap()]).toEqual([
    409, 409, 409,
  ]);
  expect(await (await watched({ asksFullScreen: false })).report(event('full-screen-left'))).toBe(409);
  expect(await securitySummaries([plain.id])).toEqual([
    { responseId: plain.id, events: 0, isReviewed: false },
  ]);

  const { report, consent, snap, handIn } = await watched();
  await consent(true);
  await handIn();
  expect([await report(event('paste')), await snap(), await consent(true)]).toEqual([409, 409, 409]);
  expect(await consent(false)).toBe(200);
});

test('snapshots are taken only with consent, and not too often', async () => {
  const { id, consent, snap, results } = await watched();
  expect(await snap()).toBe(403);
  await consent(true);
  expect([await snap(pdf()), await snap(), await snap()]).toEqual([422, 200, 429]);
  passTime(minute);
  await consent(false);
  expect(await snap()).toBe(403);

  expect(await results()).toMatchObject({
    events: [{ kind: 'snapshots-allowed' }, { kind: 'snapshots-stopped' }],
    snapshots: [{}],
  });
  expect(await securitySummaries([id])).toMatchObject([{ events: 0 }]);
});

test('the log is bounded, and a full one does not stop consent being taken back', async () => {
  const { id, report, consent, snap, results } = await watched();
  const { eventsPerCall, eventsPerScript } = securityLimits;
  expect(await report(...Array.from({ length: eventsPerCall + 1 }, () => event('paste')))).toBe(422);
  await consent(true);
  await recordSecurityEvents(
    id,
    Array.from({ length: eventsPerScript }, () => ({ kind: 'paste', occurredAt: now() })),
  );
  await report(event('paste'));
  await consent(false);

  expect((await results()).events).toHaveLength(eventsPerScript);
  expect(await snap()).toBe(403);
});

test('a snapshot is deleted after 30 days, and the log stays', async () => {
  const { id, teacher, consent, snap, results } = await watched();
  await consent(true);
  await snap();
  const [{ id: imageId, sessionId }] = (await results()).snapshots;
  const [{ key }] = await query('select storage_key as key from security_snapshots where id = $1', [imageId]);
  const deleteOld = () => securityJobs[0]!.run({} as never);

  await passTimeFor([teacher], 30 * day - hour);
  await deleteOld();
  const { headers } = await teacher.attempt(securityApi.image, { id, imageId, sessionId });
  expect(headers.get('content-type')).toBe('image/jpeg');
  expect(await teacher.statusOf(securityApi.image, { id, imageId, sessionId: sessionId + 1 })).toBe(404);

  await passTimeFor([teacher], hour);
  expect(await teacher.statusOf(securityApi.image, { id, imageId })).toBe(404);
  await deleteOld();
  await expect(storedContent(key)).rejects.toThrow('ENOENT');
  expect(await results()).toMatchObject({ snapshots: [], events: [{}] });
});

test('an editor completes the review after the hand-in, and anything newer opens it again', async () => {
  const { id, classroom, teacher, handIn, review, results } = await watched();
  expect(await review(teacher)).toBe(409);
  await handIn();
  expect(await review(await classroom.coTeacher('viewer'))).toBe(403);
  expect(await review(teacher, 'x'.repeat(2001))).toBe(422);
  await review(teacher, 'Talked it over');
  await review(teacher);
  expect(await results()).toMatchObject({
    review: { reviewerName: 'Kiri Whitiora' },
    note: 'Talked it over',
  });
  expect(await securitySummaries([id])).toMatchObject([{ isReviewed: true }]);

  await recordSecurityEvents(id, [{ kind: 'focus-lost', occurredAt: now() }]);
  expect(await results()).toMatchObject({ review: null, note: 'Talked it over' });
});

test('only the student records, and only the class’s teachers look', async () => {
  const { id, classroom, teacher, student, consent, snap, results, review } = await watched();
  await consent(true);
  await snap();
  const [{ id: imageId }] = (await results()).snapshots;
  const classmate = await classroom.admit(await newStudent());

  for (const stranger of [teacher, classmate]) {
    for (const call of [securityApi.report, securityApi.consent, securityApi.addSnapshot])
      expect(await stranger.statusOf(call, { id, events: [], isGiven: true })).toBe(404);
  }
  for (const stranger of [student, classmate, await newTeacher()]) {
    expect(await stranger.statusOf(securityApi.results, { id })).toBe(404);
    expect(await stranger.statusOf(securityApi.image, { id, imageId })).toBe(404);
    expect((await stranger.fetch(securityUrl(id))).status).toBe(404);
    expect(await review(stranger)).toBe(404);
  }
  const other = await watched();
  expect(await other.teacher.statusOf(securityApi.image, { id: other.id, imageId })).toBe(404);
  expect(
    await teacher.statusOf(securityApi.completeReview, { id: (await newClass(teacher)).id, responseId: id }),
  ).toBe(404);
  expect(await (await classroom.coTeacher('viewer')).call(securityApi.results, { id })).toMatchObject({
    canReview: false,
  });
});

test('what was recorded is in the student’s copy of their data, and goes with their account', async () => {
  const { student, consent, snap, results } = await watched();
  await consent(true);
  await snap();
  expect(await securityMemberData[0]!.exportRows!(student.id)).toMatchObject([
    { events: [{ kind: 'snapshots-allowed' }], snapshotTimes: [expect.any(Date)] },
  ]);

  await forgetSecurityOf(student.id);
  expect(await results()).toMatchObject({ events: [], snapshots: [], sessions: [] });
});
