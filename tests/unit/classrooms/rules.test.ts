import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slidesOf } from '#server/domains/curriculum/slides.ts';
import { daysLater, fromLocalTime, startOfWeek } from '#server/platform/calendar.ts';
import { levelIn, levelsOverTime, nextGradeIn, worthReteaching } from '#shared/classrooms/insight-rules.ts';
import { isDone, progressOn } from '#shared/classrooms/task-rules.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { seeded } from '#tests/support/seeded.ts';

const runs = seeded(5, 200);
const grades = ['Achieved', 'Merit', 'Excellence'];
const skillOf = (id) => ({
  id,
  title: `Skill ${id}`,
  grades: grades.map((name, position) => ({ id: 10 * id + position, grade: { name, position } })),
});
const standard = { skills: [1, 2, 3, 4].map(skillOf) };
const subSkillIds = standard.skills.flatMap((skill) => skill.grades.map(({ id }) => id));

const standings = fc
  .array(fc.array(fc.constantFrom('secure', 'gap', 'untried'), { minLength: 12, maxLength: 12 }), {
    maxLength: 12,
  })
  .map((members) =>
    members.map((states, memberId) => ({
      memberId,
      lastTriedAt: 0,
      secure: subSkillIds.filter((_, index) => states[index] === 'secure'),
      gaps: subSkillIds.filter((_, index) => states[index] === 'gap').map((id) => [id, 5, ['Slip', 'Slip']]),
    })),
  );

test('a next grade is the one above the working grade, and never above the top', () => {
  fc.assert(
    fc.property(standings, (all) => {
      for (const standing of all)
        for (const skill of standard.skills)
          expect(nextGradeIn(skill, standing)!.grade.position).toBe(
            Math.min(2, levelIn(skill, standing) ?? 0),
          );
    }),
    runs,
  );
});

test('reteaching names only students whose next grade it is, counts each once, and puts lower grades first', () => {
  fc.assert(
    fc.property(standings, (all) => {
      const found = worthReteaching(standard, all);
      const positions = found.map(({ gradeName }) => grades.indexOf(gradeName));
      expect(positions).toEqual(positions.toSorted((first, second) => first - second));
      for (const { skillId, gradeName, studentIds, misconception, tried } of found) {
        expect(misconception!.students).toBe(studentIds.length);
        expect(4 * studentIds.length).toBeGreaterThanOrEqual(tried);
        for (const id of studentIds)
          expect(levelIn(skillOf(skillId), all[id])).toBe(grades.indexOf(gradeName));
      }
    }),
    runs,
  );
});

test('history ends where the grid stands', () => {
  fc.assert(
    fc.property(standings, (all) => {
      const changes = all.flatMap(({ memberId, secure, gaps }) => [
        ...gaps.map(([subSkillId]) => ({ memberId, subSkillId, isSecure: false, changedAt: 1 })),
        ...secure.map((subSkillId) => ({ memberId, subSkillId, isSecure: true, changedAt: 1 })),
      ]);
      const levels = all.flatMap((standing) => standard.skills.map((skill) => levelIn(skill, standing)));
      expect(levelsOverTime(standard, changes, [1, 2])).toEqual([
        [0, 0, 0, 0],
        [0, 1, 2, 3].map((level) => levels.filter((each) => each === level).length),
      ]);
    }),
    runs,
  );
});

test('a task is done exactly when all its activities are, and more time never makes it late', () => {
  const work = fc.uniqueArray(
    fc.record({ activityId: fc.nat(4), doneAt: fc.nat(20), score: fc.option(fc.nat(100)) }),
    { selector: ({ activityId }) => activityId },
  );
  fc.assert(
    fc.property(work, fc.nat(20), fc.nat(20), (done, dueAt, now) => {
      const assignment = { activityIds: [0, 1, 2], work: done, startsAt: 5, dueAt };
      expect(isDone(progressOn(assignment, now))).toBe(
        done.filter(({ activityId }) => activityId < 3).length === 3,
      );
      expect(progressOn({ ...assignment, dueAt: 21 }, now).status).not.toMatch(/late|overdue/);
    }),
    runs,
  );
});

test('moving on by days keeps the time on Auckland clocks, and a week starts at midnight on Monday', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 800 }),
      fc.integer({ min: 3, max: 23 }),
      fc.integer({ min: 1, max: 366 }),
      (offset, hours, days) => {
        const time = `T${String(hours).padStart(2, '0')}:30`;
        const date = (count) => new Date(Date.UTC(2026, 0, 5) + count * day).toISOString().slice(0, 10);
        const moment = fromLocalTime(date(offset) + time);
        expect(toLocalTime(daysLater(moment, days))).toBe(date(offset + days) + time);
        expect(toLocalTime(startOfWeek(moment))).toBe(`${date(offset - (offset % 7))}T00:00`);
      },
    ),
    runs,
  );
});

test('a time that the clocks skip is read an hour later', () => {
  expect(toLocalTime(fromLocalTime('2026-09-27T02:30'))).toBe('2026-09-27T03:30');
});

test('slides break at headings, and lists and working grow a line at a time', () => {
  const slides = slidesOf(
    'Intro\n\n## Steps\n\n1. One\n2. Two\n\n$$\n\\begin{aligned}\nx &= 1 + 1 \\\\[4pt]\n&= 2\n\\end{aligned}\n$$\n',
  );

  expect(slides.map(({ headingHtml, steps }) => [headingHtml, steps.map((stages) => stages.length)])).toEqual(
    [
      [null, [1]],
      ['Steps', [2, 2]],
    ],
  );
  expect(slides[1]!.steps[0]![0]).not.toContain('Two');
  expect(slides[1]!.steps[1]!.map((html) => html.includes('mphantom'))).toEqual([true, false]);
});
