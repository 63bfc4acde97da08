import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { insightsApi } from '#shared/classrooms/insights-api.ts';
import { classStandardsApi } from '#shared/classrooms/standards-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { activitiesOf } from '#shared/curriculum/outline.ts';
import { pathParameters } from '#shared/kit/endpoint.ts';
import { learningApi } from '#shared/learning/api.ts';
import { exchangeApi } from '#shared/studio/exchange-api.ts';
import { fixesApi } from '#shared/studio/fixes-api.ts';
import { treeApi } from '#shared/studio/tree-api.ts';
import { newClass, standard } from '#tests/support/classes.ts';
import { sum } from '#tests/support/papers.ts';
import { demoStaff, newStudent, newTeacher, newVerifiedTeacher, visitor } from '#tests/support/people.ts';
import { moodleBank } from '#tests/support/moodle-bank.ts';
import { firstNotes, firstQuiz, openQuiz } from '#tests/support/quizzes.ts';
import { asked, editorOf, newTopic } from '#tests/support/studio.ts';
import { fileOf } from '#tests/support/uploads.ts';

const oneSum = { questions: asked(sum('What is 3 + 4?', '7')) };

test("a teacher's own skill is set as a task, and shows in the class's insights", async () => {
  const [classroom, student] = [await newClass(), await newStudent()];
  await classroom.admit(student);
  const topic = await newTopic(classroom.teacher, { underId: standard().id });
  const quiz = await topic.published('quiz', { ...oneSum, ask: 5 });
  expect(await student.statusOf(learningApi.activity, { id: quiz.id })).toBe(404);

  await classroom.teacher.call(tasksApi.set, { id: classroom.id, skills: [topic.skillId] });
  expect(await student.page('/standards/91261')).toContain(`/standards/${topic.number}`);
  await (await openQuiz(student, quiz.id)).finish();
  const insights = await classroom.teacher.call(insightsApi.insights, {
    id: classroom.id,
    standardId: topic.id,
  });
  expect(JSON.stringify(insights)).toContain('First skill');
  expect(await classroom.teacher.page(`/classrooms/${classroom.id}/reports?student=${student.id}`)).toMatch(
    /Surds.*First skill.*Achieved/s,
  );

  await topic.author.call(treeApi.setRemoved, {
    id: topic.id,
    kind: 'skills',
    partId: topic.skillId,
    isRemoved: true,
  });
  expect(await student.page(`/classes/${classroom.id}`)).toContain('withdrawn');
  await topic.author.call(treeApi.setRemoved, {
    id: topic.id,
    kind: 'skills',
    partId: topic.skillId,
    isRemoved: false,
  });
  await topic.moveTo('draft');
  expect(await student.statusOf(learningApi.activity, { id: quiz.id })).toBe(404);
});

test('nobody outside its classes can find, open, set, test on or copy a private topic', async () => {
  const topic = await newTopic(undefined, { name: 'Kahikatea' });
  const quiz = await topic.published('quiz', oneSum);
  await topic.published('resource', { text: 'Kahikatea grow in swamps.' });
  const [{ revisionId }] = (await topic.author.call(papersApi.bank, { standardId: topic.id })).questions;
  const [{ id, teacher }, student] = [await newClass(), await newStudent()];
  const own = await newTopic(teacher);

  for (const stranger of [visitor(), student, teacher, await demoStaff()]) {
    expect((await stranger.fetch(`/standards/${topic.number}`)).status).toBe(404);
    for (const url of [
      '/search?search=swamps',
      '/subjects/level-2/mathematics-and-statistics',
      '/practice-tests',
      '/studio',
      '/assessments',
    ])
      expect(await stranger.page(url)).not.toContain('Kahikatea');
  }
  const refusals = [
    await student.statusOf(learningApi.complete, { id: quiz.id }),
    await student.statusOf(learningApi.startTest, { standards: [topic.id], length: 6 }),
    await student.statusOf(fixesApi.report, { activityId: quiz.id, message: 'Hello' }),
    await teacher.statusOf(tasksApi.set, { id, skills: [topic.skillId] }),
    await teacher.statusOf(classroomsApi.addStandards, { id, standards: [topic.id] }),
    await teacher.statusOf(classStandardsApi.modules, { id, standardId: topic.id }),
    await teacher.statusOf(papersApi.bank, { standardId: topic.id }),
    await teacher.statusOf(papersApi.draft, { revisionId }),
    await teacher.statusOf(treeApi.copySkill, { id: own.id, skillId: topic.skillId }),
    await teacher.statusOf(treeApi.copyActivity, {
      id: own.id,
      collectionId: own.collectionId,
      activityId: quiz.id,
    }),
    await teacher.statusOf(treeApi.addActivity, {
      id: own.id,
      collectionId: topic.collectionId,
      type: 'quiz',
      title: 'Mine',
    }),
  ];
  expect(refusals).toEqual([404, 422, 404, 422, 422, 404, 404, 404, 404, 404, 404]);
});

test('only its author edits a topic, and only staff the library', async () => {
  const topic = await newTopic();
  const quiz = await topic.draft('quiz');
  const [student, teacher, staff] = [await newStudent(), await newTeacher(), await demoStaff()];
  const { routes } = domains.find(({ name }) => name === 'studio')!;
  for (const { endpoint } of routes.filter((route) => pathParameters(route.endpoint.path).includes('id'))) {
    const isActivity = endpoint.path.startsWith('/studio/activities');
    const own = { id: isActivity ? quiz.id : topic.id, collectionId: topic.collectionId };
    const library = { ...own, id: isActivity ? firstQuiz().id : standard().id };
    const statuses = [
      await student.statusOf(endpoint, own),
      await teacher.statusOf(endpoint, own),
      await staff.statusOf(endpoint, own),
      await topic.author.statusOf(endpoint, library),
    ];
    expect([endpoint.path, ...statuses]).toEqual([endpoint.path, 403, 404, 404, 404]);
  }
  for (const endpoint of [treeApi.addStandard, exchangeApi.checkArchive, exchangeApi.restore])
    expect(await teacher.statusOf(endpoint)).toBe(403);
});

test("a shared topic can be set and copied by the school's verified teachers, until it is unshared", async () => {
  const author = await newVerifiedTeacher();
  const [colleague, outsider] = [await newVerifiedTeacher(author.schoolId), await newVerifiedTeacher()];
  const topic = await newTopic(author);
  await topic.published('quiz', oneSum);
  const reaches = async (teacher) => (await teacher.call(treeApi.sources)).some(({ id }) => id === topic.id);

  await author.call(treeApi.changeTopic, { id: topic.id, name: 'Surds', isShared: true });
  expect([await reaches(colleague), await reaches(outsider)]).toEqual([true, false]);
  expect(await colleague.call(treeApi.standards)).toMatchObject([
    { id: topic.id, sharedBy: expect.any(String) },
  ]);
  expect(await colleague.statusOf(treeApi.tree, { id: topic.id })).toBe(404);
  await author.call(treeApi.changeTopic, { id: topic.id, name: 'Surds', isShared: false });
  expect(await reaches(colleague)).toBe(false);

  const unverified = await newTopic();
  expect(
    await unverified.author.statusOf(treeApi.changeTopic, {
      id: unverified.id,
      name: 'Surds',
      isShared: true,
    }),
  ).toBe(422);
});

test('a copy of a library skill is ready to set, and adapting it leaves the original alone', async () => {
  const { id, author, collectionId } = await newTopic();
  const original = standard().skills[0]!;
  const { skills } = await author.call(treeApi.copySkill, { id, skillId: original.id });
  const copies = skills[1].collections.flatMap(({ activities }) => activities);
  expect(copies).toMatchObject(activitiesOf(original).map(({ title }) => ({ title, state: 'published' })));

  const notes = editorOf(author, copies[0].id);
  await notes.save({ text: 'In our own words.' });
  await notes.publish();
  expect((await author.call(learningApi.activity, { id: firstNotes().id })).html).not.toContain(
    'our own words',
  );
  const tree = await author.call(treeApi.copyActivity, { id, collectionId, activityId: firstQuiz().id });
  expect(tree.skills[0].collections[0].activities).toMatchObject([{ title: firstQuiz().title }]);
});

test('a Moodle bank is previewed with what it loses, imported by category, and exported again', async () => {
  const { id, author, grades } = await newTopic();
  const file = fileOf(Buffer.from(moodleBank), 'bank.xml');
  expect(await author.call(exchangeApi.checkImport, { file })).toMatchObject({
    format: 'Moodle XML',
    activities: [
      {
        title: 'Algebra',
        questions: [{ answerHtml: '4' }, { stemHtml: expect.stringContaining('<img src="/media/') }],
      },
      { title: 'Science' },
    ],
    problems: [{ place: expect.stringContaining('Label the cell'), isLeftOut: true }],
  });

  const { skills } = await author.call(exchangeApi.importQuestions, { id, file, gradeId: grades[1].id });
  expect(skills.map(({ title }) => title)).toEqual(['First skill', 'Algebra', 'Science']);
  const quiz = await openQuiz(author, skills[2].collections[0].activities[0].id);
  expect((await quiz.answer(0, 1, { text: '12.45' })).question.outcome).toBe('right');

  expect(await author.call(exchangeApi.checkExport, { id, format: 'moodle-xml' })).toEqual({
    questions: 4,
    problems: [],
  });
  const gift = await author.download(exchangeApi.exportQuestions, {
    id,
    format: 'gift',
    skillId: skills[2].id,
  });
  expect(gift.toString()).toContain('chlorophyll');
  const template = fileOf(await author.download(exchangeApi.sheetTemplate), 'questions.csv');
  expect((await author.call(exchangeApi.checkImport, { file: template })).problems).toEqual([]);
  expect(
    await author.statusOf(exchangeApi.importQuestions, {
      id,
      file: fileOf(Buffer.from('<quiz'), 'bank.xml'),
      gradeId: grades[0].id,
    }),
  ).toBe(422);
});
