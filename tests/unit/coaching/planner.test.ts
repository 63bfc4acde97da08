import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextCoachingDay } from '#shared/coaching/days.ts';
import { missingFor } from '#shared/coaching/needs.ts';
import { planWeek } from '#shared/coaching/planner.ts';
import { catchUpNote } from '#shared/coaching/reasons.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { day } from '#shared/kit/dates.ts';
import { seeded } from '#tests/support/seeded.ts';

const goal = { kind: 'certificate', level: 2, grade: 'merit', subject: null, year: 2026 };
const grades = ['Achieved', 'Merit', 'Excellence'];
const activityMinutes = 5;

/** Eight skills, with notes and a quiz at each grade. An activity's id starts with its standard's. */
function candidate(id, credits, more = {}) {
  const skills = Array.from({ length: 8 }, (_, skill) => ({
    title: 'A skill',
    grades: grades.map((name, position) => {
      const subSkillId = id * 100 + skill * 10 + position;
      const activities = ['resource', 'quiz'].map((type, index) => ({
        id: subSkillId * 10 + index,
        type,
        minutes: activityMinutes,
      }));
      return { id: subSkillId, grade: { name, position }, collections: [{ activities }] };
    }),
  }));
  const facts = { standard: String(id), credits, level: 2, mode: 'external', subject: 'Physics' };
  return { outline: { id, number: String(id), name: 'A standard', skills }, facts, isOwn: true, ...more };
}

const plan = (candidates, more = {}) =>
  planWeek({
    goal,
    results: [],
    candidates,
    learner: { progress: {}, mastery: {} },
    minutes: 60,
    doneIds: [],
    ...more,
  });
const counts = ({ shares }) =>
  Object.fromEntries(shares.map(({ number, activityIds }) => [number, activityIds.length]));

test('time follows credits, a near exam and a working grade just under the one needed', () => {
  expect(counts(plan([candidate(1, 2), candidate(2, 4)]))).toEqual({ 1: 4, 2: 8 });
  const exam = { date: '2026-11-09', daysLeft: 10 };
  expect(counts(plan([candidate(1, 4, { exam }), candidate(2, 4)]))).toEqual({ 1: 9, 2: 3 });
  const learner = { progress: {}, mastery: { 200: { recent: [true, true, true, true] } } };
  const both = [candidate(1, 4), candidate(2, 4)];
  expect(counts(plan(both, { learner }))).toEqual({ 1: 8, 2: 4 });
  const aiming = plan(both, { learner, goal: { ...goal, kind: 'certificate-endorsement' } });
  expect(counts(aiming)).toEqual({ 1: 5, 2: 7 });
  expect(aiming.shares[0]!.reason).toBe(
    'Merit here would give you 4 of the 50 credits you still need at Merit or better, and you are working at Achieved.',
  );
});

test('a plan fits its minutes, repeats nothing, and holds only standards that can still be earned', () => {
  const standard = fc.record({
    credits: fc.integer({ min: 2, max: 6 }),
    isPassed: fc.boolean(),
    daysLeft: fc.integer({ min: -20, max: 90 }),
  });
  const holds = (standards, minutes) => {
    const candidates = standards.map(({ credits, daysLeft }, index) =>
      candidate(index + 1, credits, { exam: { date: '2026-11-09', daysLeft } }),
    );
    const results = candidates
      .filter((_, index) => standards[index].isPassed)
      .map(({ facts }) => ({ ...facts, grade: 'achieved', year: 2026 }));
    const { shares } = plan(candidates, { results, minutes });
    const ids = shares.flatMap(({ activityIds }) => activityIds);
    const isOpen = ({ isPassed, daysLeft }) => !isPassed && daysLeft >= 0;
    expect(ids.length * activityMinutes).toBeLessThanOrEqual(minutes);
    expect(new Set(ids).size).toBe(ids.length);
    expect(shares.every(({ number }) => isOpen(standards[Number(number) - 1]))).toBe(true);
    expect(ids.length > 0).toBe(standards.some(isOpen));
  };
  fc.assert(
    fc.property(fc.array(standard, { maxLength: 7 }), fc.integer({ min: 30, max: 900 }), holds),
    seeded(25, 50),
  );
});

test('a goal lacks nothing exactly when the credits tracker awards it', () => {
  const numbers =
    '32403 32405 32406 91100 91101 91105 91472 91473 91521 91523 91524 91578 91579 91577 91603 91605 91606';
  const sat = fc.record({
    grade: fc.constantFrom('not-achieved', 'achieved', 'merit', 'merit', 'excellence', 'excellence'),
    credits: fc.integer({ min: 3, max: 10 }),
  });
  const seen = new Set();
  const holds = (given) => {
    const results = numbers.split(' ').map((standard, index) => ({
      ...given[index],
      standard,
      year: 2026,
      level: index < 3 ? 1 : index < 6 ? 2 : 3,
      mode: index % 2 ? 'internal' : 'external',
      subject: standard.startsWith('9152') ? 'Physics' : null,
    }));
    const { certificates, universityEntrance, courses } = awardsFor(results);
    const third = certificates.find(({ level }) => level === 3);
    const awarded = {
      certificate: Boolean(third),
      'certificate-endorsement': Boolean(third?.endorsement),
      'course-endorsement': courses.some(({ endorsement }) => endorsement && endorsement !== 'Achieved'),
      'university-entrance': universityEntrance,
    };
    for (const [kind, isAwarded] of Object.entries(awarded)) {
      expect(missingFor({ ...goal, kind, level: 3, subject: 'Physics' }, results).length === 0).toBe(
        isAwarded,
      );
      seen.add(`${kind} ${isAwarded}`);
    }
  };
  fc.assert(fc.property(fc.array(sat, { minLength: 17, maxLength: 17 }), holds), seeded(25));
  expect(seen.size).toBe(8);
});

test.each([
  ['2026-12-25T20:00Z', 'Wednesday 30th December 2026'],
  ['2026-12-29T10:59Z', 'Wednesday 30th December 2026'],
  ['2026-12-29T11:00Z', 'Wednesday 6th January 2027'],
  ['2026-03-30T00:00Z', 'Wednesday 1st April 2026'],
  ['2026-04-19T00:00Z', 'Wednesday 22nd April 2026'],
  ['2026-05-11T00:00Z', 'Wednesday 13th May 2026'],
  ['2026-06-01T00:00Z', 'Wednesday 3rd June 2026'],
])('at %s the next coaching day is %s', (moment, expected) => {
  expect(nextCoachingDay(new Date(moment))).toBe(expected);
});

test('the next coaching day is always a Wednesday within the week ahead', () => {
  const holds = (days) => {
    const moment = Date.UTC(2026, 0, 1 + days);
    const named = new Date(`${nextCoachingDay(new Date(moment)).replace(/^\w+ (\d+)\w\w/, '$1')} UTC`);
    expect(named.getUTCDay()).toBe(3);
    expect([1, 2, 3, 4, 5, 6, 7]).toContain((named.getTime() - moment) / day);
  };
  fc.assert(fc.property(fc.nat(3000), holds), seeded(25));
});

test('only a week with work left, or a gap, is called missed', () => {
  expect([catchUpNote(5, 5, 1), catchUpNote(0, 0, 3)]).toEqual([null, null]);
  expect(catchUpNote(2, 5, 1)).toMatch(/^You finished 2 of last week’s 5 activities/);
  expect(catchUpNote(5, 5, 3)).toMatch(/^Your last plan was 3 weeks ago/);
});
