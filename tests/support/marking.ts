import { markingApi } from '#shared/assessments/marking-api.ts';
import { papersApi } from '#shared/assessments/papers-api.ts';
import { sitApi } from '#shared/assessments/sit-api.ts';
import { sittingsApi } from '#shared/assessments/sittings-api.ts';
import { minute, toLocalTime } from '#shared/kit/dates.ts';
import { membersApi } from '#shared/members/api.ts';
import { blankDraft } from '#shared/questions/draft.ts';
import { link, member, teacherWithAlgebra } from './steps.ts';

const guide = [{ grade: 'Achieved', criteria: 'Gives a reason.' }];

export const sum = (answer = '12') => ({ ...blankDraft('number'), stem: 'What is 7 + 5?', key: { answer } });
export const essay = {
  ...blankDraft('written'),
  stem: 'Why is the sum of two odd numbers even?',
  key: { guide },
};
export const sketch = { ...blankDraft('drawing'), stem: 'Sketch a parabola.', key: { guide } };

export const written = (text) => ({ blocks: [{ kind: 'paragraph', spans: [{ text }] }] });

/** A class with a sitting of "Number test", which closes in 20 minutes. Its questions are worth 4 each. */
export async function classWithSitting(
  site,
  names: string[],
  questions,
  { content = {}, isOnPaper = false } = {},
) {
  const { teacher, id: classroomId, admit } = await teacherWithAlgebra(site);
  const students = await Promise.all(names.map((name) => member(site, 'NCEAStudent', ...name.split(' '))));
  for (const student of students) await admit(student);
  const items: object[] = [];
  for (const question of questions) {
    const { revisionId } = await teacher.call(papersApi.saveQuestion, { question });
    items.push({ revisionId, points: 4, allowsFiles: question.type === 'written', subSkillId: null });
  }
  const paper = await teacher.call(papersApi.create, { title: 'Number test', marking: 'points' });
  await teacher.call(papersApi.save, {
    ...paper,
    content: { ...paper.content, cutScores: [], items, ...content },
  });
  const { sittingIds } = await teacher.call(sittingsApi.schedule, {
    id: paper.id,
    classroomIds: [classroomId],
    minutes: 5,
    closesAt: toLocalTime(new Date(Date.now() + 20 * minute)),
    isOnPaper,
  });
  const [id] = sittingIds;
  return {
    id,
    teacher,
    students,
    overview: () => teacher.call(markingApi.overview, { id }),
    script: (responseId) => teacher.call(markingApi.script, { id: classroomId, responseId }),
    async colleague() {
      const colleague = await member(site, 'Teacher', 'Tom', 'Ngata');
      await site.query(
        "insert into classroom_teachers (classroom_id, member_id, access_type) values ($1, $2, 'editor')",
        [classroomId, (await colleague.call(membersApi.details)).id],
      );
      return colleague;
    },
    async answer(student, answers) {
      const { responseId } = await student.call(sitApi.start, { id, code: '' });
      let sequence = 0;
      const save = (position, answer) =>
        student.call(sitApi.save, {
          id: responseId,
          position,
          answer,
          version: 0,
          writer: 'test',
          sequence: ++sequence,
        });
      for (const [position, answer] of answers.entries()) await save(position, answer);
      return { responseId, save, handIn: () => student.call(sitApi.handIn, { id: responseId }) };
    },
  };
}

/** From the teacher's home page. */
export async function openMarking(page) {
  await page.goto('/');
  await link(page, 'Assessments').click();
  await link(page.getByRole('region', { name: 'Sittings' }), 'Number test').click();
}
