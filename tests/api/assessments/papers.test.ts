import { expect, test } from 'vitest';
import { markingApi } from '#shared/assessments/marking-api.ts';
import { papersApi as api } from '#shared/assessments/papers-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { inHours, newPaper, openTab, schedule, sum } from '#tests/support/papers.ts';
import { newStudent, newTeacher, newVerifiedTeacher } from '#tests/support/people.ts';
import { pagesOf } from '#tests/support/read-pdf.ts';
import { newSitting } from '#tests/support/sittings.ts';

const random = (stem, answer, from, to) =>
  sum(stem, answer, {
    key: { answer },
    template: { variables: [['a', { from, to, step: 1, except: [] }]], constraints: [] },
  });

test('a generated paper has the balance asked for, and prefers secure questions', async () => {
  const teacher = await newVerifiedTeacher();
  const wanted = { title: 'Mock', standardId: standard().id, skills: standard().skills.map(({ id }) => id) };
  const { content, questions } = await teacher.call(api.create, {
    ...wanted,
    marking: 'grade-scores',
    balance: [2, 1, 1],
  });
  const cards = content.items.map(({ revisionId }) =>
    questions.find((card) => card.revisionId === revisionId),
  );

  expect(cards.map(({ gradePosition, source }) => `${gradePosition} ${source}`)).toEqual([
    '0 secure',
    '0 secure',
    '1 secure',
    '2 secure',
  ]);
  expect(content.items.map(({ points }) => points)).toEqual([4, 4, 6, 8]);
  expect(content.cutScores).toEqual([6, 12, 17]);
  expect(
    await teacher.attempt(api.create, { ...wanted, skills: wanted.skills.slice(0, 1), balance: [20, 0, 0] }),
  ).toMatchObject({
    status: 422,
    body: { errors: { balance: expect.stringContaining('only') } },
  });
  expect(await teacher.call(api.list)).toHaveLength(1);
});

test("secure library questions need a verified teacher, and a teacher's own are nobody else's", async () => {
  const [verified, unverified] = [await newVerifiedTeacher(), await newTeacher()];
  const bankOf = (teacher) => teacher.call(api.bank, { standardId: standard().id });
  const secure = (await bankOf(verified)).questions.filter(({ source }) => source === 'secure');
  const own = await verified.call(api.saveQuestion, { question: sum('What is 3 + 4?', '7') });
  const paper = await unverified.call(api.create, { title: 'Borrowed' });
  const { questions, withheld } = await bankOf(unverified);

  expect(withheld).toBe(secure.length);
  expect(new Set(questions.map(({ source }) => source))).toEqual(new Set(['practice']));
  for (const { revisionId } of [secure[0], own]) {
    const items = [{ revisionId, points: 1, allowsFiles: false, subSkillId: null }];
    expect([
      await verified.statusOf(api.draft, { revisionId }),
      await unverified.statusOf(api.draft, { revisionId }),
      await unverified.statusOf(api.save, { ...paper, content: { ...paper.content, items } }),
      await unverified.statusOf(api.saveQuestion, { question: sum('Copy', '1'), editOf: revisionId }),
    ]).toEqual([200, 404, 404, 404]);
  }
  expect(await (await newStudent()).statusOf(api.bank, { standardId: standard().id })).toBe(403);
});

test('an unfinished question is refused in plain words, and editing one leaves a scheduled sitting as it was', async () => {
  const { id, teacher, student, paper } = await newSitting();
  const refused = await teacher.attempt(api.saveQuestion, { question: sum('', 'seven') });
  await teacher.call(api.saveQuestion, {
    question: sum('What is 4 + 4?', '8'),
    editOf: paper.content.items[0].revisionId,
  });
  await teacher.call(api.delete, { id: paper.id });
  const money = await teacher.attempt(api.saveQuestion, { question: sum('Add $5 and $2.', '7') });

  expect(refused).toMatchObject({
    status: 422,
    body: { errors: { question: expect.stringContaining('Write the question.') } },
  });
  expect(money.body.errors.question).toContain('for money');
  expect((await teacher.call(api.bank)).questions.map(({ stemHtml }) => stemHtml).join()).toContain('4 + 4');
  expect((await openTab(student, id)).script.questions[0].stemHtml).toContain('3 + 4');
});

test('a save from an older tab is refused, and a copy is a paper of its own', async () => {
  const teacher = await newTeacher();
  const paper = await newPaper(teacher);
  await teacher.call(api.save, { ...paper, title: 'Newer' });
  const copy = await teacher.call(api.create, { title: 'Copy', copyOf: paper.id });

  expect(await teacher.statusOf(api.save, { ...paper, title: 'Older' })).toBe(409);
  expect((await teacher.call(api.paper, { id: paper.id })).title).toBe('Newer');
  expect(copy.content).toEqual(paper.content);
});

test('the preview and the PDF show keys only with the schedule', async () => {
  const { id, teacher, paper } = await newSitting({ paper: { title: 'Tāne’s test', cutScores: [2, 4, 6] } });
  const textOf = async (call, input) => pagesOf(await teacher.download(call, input)).join(' ');
  const plain = await textOf(api.print, { id: paper.id });

  expect((await teacher.call(api.preview, { id: paper.id })).schedule).toContain('Merit: 4 or more out of 6');
  expect(plain).toMatch(/Tāne’s test.*What is 3 \+ 4\?/);
  expect(plain).not.toContain('secret');
  expect(await textOf(markingApi.print, { id, withSchedule: true })).toContain('A secret solution.');
});

test('students get their own numbers, or all the same, and never numbers that cannot be worked out', async () => {
  const names = ['A A', 'B B', 'C C', 'D D'];
  const stemsWith = async (paper) => {
    const { id, students } = await newSitting({ names, paper });
    const tabs = await Promise.all(students.map((student) => openTab(student, id)));
    return new Set(tabs.map(({ script }) => script.questions[0].stemHtml)).size;
  };
  const questions = [random('Double <<a>>.', '<<2 a>>', 1, 9000)];
  expect(await stemsWith({ questions })).toBeGreaterThan(1);
  expect(await stemsWith({ questions, hasOwnVariants: false })).toBe(1);

  const teacher = await newTeacher();
  const risky = await newPaper(teacher, { questions: [random('Divide 1 by <<a>>.', '<<1/a>>', 0, 60)] });
  const seeds = Array.from({ length: 200 }, (_, index) => index + 1);
  const given = await Promise.all(
    seeds.map(async (seed) => (await teacher.call(api.preview, { id: risky.id, seed })).seed),
  );
  expect(given).not.toEqual(seeds);
});

test.each([
  ['no questions', { questions: [] }, {}, 409],
  ['cut scores that do not rise', { cutScores: [4, 3, 6] }, {}, 409],
  ['a cut score above the total', { marking: 'grade-scores', cutScores: [2, 4, 7] }, {}, 409],
  ['a holistic guide with a gap', { marking: 'holistic', guide: ['A', '', 'E'] }, {}, 409],
  ['a closing time that is past', {}, { closesAt: '2020-01-01T09:00' }, 422],
  ['a window that closes before it opens', {}, { opensAt: '2099-01-01T09:00' }, 422],
  ['no minutes', {}, { minutes: 0 }, 422],
])('a sitting is not scheduled with %s', async (_, changes, times, status) => {
  const { id: classroomId, teacher } = await newClass();
  const { id } = await newPaper(teacher, changes);
  const wanted = { id, classroomIds: [classroomId], minutes: 30, closesAt: inHours(1), ...times };

  expect(await teacher.statusOf(sittingsApi.schedule, wanted)).toBe(status);
  expect(await teacher.call(sittingsApi.all)).toEqual([]);
});

test('a common test is scheduled for all its classes, or for none', async () => {
  const first = await newClass();
  const { teacher } = first;
  const [second, foreign, paper] = [await newClass(teacher), await newClass(), await newPaper(teacher)];

  await expect(schedule(teacher, paper, [first.id, foreign.id])).rejects.toThrow('404');
  expect(await teacher.call(sittingsApi.all)).toEqual([]);
  const [id] = await schedule(teacher, paper, [first.id, second.id]);
  expect(await teacher.call(sittingsApi.ofClass, { id: second.id })).toMatchObject([{ stage: 'open' }]);
  expect((await teacher.call(markingApi.overview, { id })).othersToSit).toBe(1);
});
