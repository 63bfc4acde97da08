import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bySubSkill, isSecure } from '#shared/learning/mastery.ts';
import { chooseNextStep } from '#shared/learning/next-step.ts';
import { byActivity, rollUp } from '#shared/learning/progress.ts';
import { seeded } from '#tests/support/seeded.ts';

/** Two skills of two grades, each with notes and a quiz, numbered from `first`. A sub-skill has its notes' id. */
function standard(first) {
  let id = first;
  const subSkill = (position) => ({
    id,
    grade: { position, name: 'Achieved' },
    collections: [{ activities: ['resource', 'quiz'].map((type) => ({ id: id++, type })) }],
  });
  return { skills: [0, 1].map(() => ({ grades: [0, 1].map(subSkill) })) } as never;
}

const record = (activityId, minute, completedActivity, highScore: number | null = null) => ({
  activityId,
  completedActivity,
  highScore,
  openedAt: new Date(minute * 60_000).toISOString(),
});

const histories = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 10 }), fc.nat(100), fc.boolean()), { maxLength: 30 })
  .map((rows) => byActivity(rows.map(([id, minute, isDone]) => record(id, minute, isDone))));

test("a standard's count is the sum of its skills', and of their sub-skills'", () => {
  const { skills } = standard(1) as { skills: { grades: never[] }[] };
  const addsUp = (progress) => {
    const sum = (parts) => parts.reduce((total, part) => total + rollUp(part, progress).completed, 0);
    const whole = rollUp(standard(1), progress).completed;
    return whole === sum(skills) && whole === sum(skills.flatMap(({ grades }) => grades));
  };
  fc.assert(fc.property(histories, addsUp), seeded(7));
});

test('the next step is unfinished or not yet secure, and there is one until nothing is', () => {
  const masteries = fc.array(
    fc.record({
      subSkillId: fc.constantFrom(1, 3, 5, 7),
      recent: fc.array(fc.boolean(), { maxLength: 5 }),
      isStart: fc.boolean(),
      dueAt: fc.constant(null),
    }),
  );
  const isSound = (progress, records) => {
    const mastery = bySubSkill(records);
    const step = chooseNextStep([standard(1)], { progress, mastery });
    return step
      ? !progress[step.place.activity.id]?.completedActivity || !isSecure(mastery[step.place.subSkill.id])
      : rollUp(standard(1), progress).completed === 8 && [1, 3, 5, 7].every((id) => isSecure(mastery[id]));
  };
  fc.assert(fc.property(histories, masteries, isSound), seeded(8, 500));
});

test('the next step stays with a sub-skill until it is secure, and then takes the next skill at that grade', () => {
  const progress = byActivity([record(1, 1, false), record(11, 2, true), record(12, 3, true, 0)]);
  const stepWith = (recent) =>
    chooseNextStep([standard(1), standard(11)], {
      progress,
      mastery: bySubSkill([{ subSkillId: 11, recent, isStart: false, dueAt: null }]),
    });

  expect(stepWith([false, true, true])).toMatchObject({
    url: '/activities/12/again',
    reason: expect.stringMatching(/^Two more right/),
  });
  expect(stepWith([true, true, true, true])).toMatchObject({ url: '/activities/15', kind: 'follows-on' });
});

test('a rolled-up high score is the mean of the finished quizzes', () => {
  expect(
    rollUp(standard(1), byActivity([record(1, 1, true), record(2, 2, true, 100), record(4, 3, true, 45)]))
      .highScore,
  ).toBe(73);
});
