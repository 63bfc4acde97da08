import { catalogue, standardNumbered } from '#server/domains/curriculum/index.ts';
import {
  createTopic,
  moveToStage,
  publishActivity,
  reportMistake,
  saveSkill,
  startActivity,
  treeOf,
} from '#server/domains/studio/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { type ActivityDocument, blankDocument, newEntry } from '#shared/studio/activity-fields.ts';

const surdsQuiz: ActivityDocument = {
  ...blankDocument('quiz', 'Simplifying surds'),
  ask: 5,
  questions: [
    newEntry({
      type: 'number',
      stem: '$\\sqrt{<<a^2 b>>}$ can be written as $k\\sqrt{<<b>>}$. What is $k$?',
      prompt: {},
      key: {
        answer: '<<a>>',
        mistakes: [
          {
            answer: '<<a^2>>',
            name: 'Does not take the root',
            feedback: 'That factor was under the root. Take its square root.',
          },
        ],
      },
      hints: ['Which square number goes into $<<a^2 b>>$?'],
      solution: '$<<a^2 b>> = <<a^2>> \\times <<b>>$, and $\\sqrt{<<a^2>>} = <<a>>$.',
      template: {
        variables: [
          ['a', { from: 2, to: 9, step: 1, except: [] }],
          ['b', { oneOf: [2, 3, 5, 7] }],
        ],
        constraints: [],
      },
    }),
  ],
};

const parabolaNotes: ActivityDocument = {
  ...blankDocument('resource', 'Moving a parabola'),
  text: 'The graph of $y = (x - h)^2 + k$ is the graph of $y = x^2$, moved so that its vertex is at $(h, k)$.',
};

export async function seedStudio({
  teacher,
  staff,
  student,
}: Record<'teacher' | 'staff' | 'student', Member>): Promise<void> {
  const algebra = orNotFound(catalogue().standardsByNumber.get('91261'));
  const topic = await createTopic(teacher, {
    name: 'Surds warm-up',
    subjectId: algebra.subjectLevelId,
    underId: algebra.id,
    isShared: true,
  });
  const quiz = await write(
    teacher,
    orNotFound(catalogue().standardsById.get(topic.id)).number,
    'Surds',
    surdsQuiz,
  );
  await publishActivity(quiz, { version: 1, remarks: false, thanks: false });

  const { standard } = await write(staff, '91257', 'Transforming graphs', parabolaNotes);
  await moveToStage({ member: staff, standard, tree: await treeOf(standard) }, 'review');

  const run = await db()
    .selectFrom('runs')
    .select('id')
    .where('memberId', '=', student.id)
    .orderBy('id')
    .executeTakeFirstOrThrow();
  await reportMistake(
    student,
    { runId: run.id, position: 0 },
    'I was not sure what form you wanted the answer in.',
  );
}

async function write(
  member: Member,
  number: string,
  title: string,
  document: ActivityDocument,
): Promise<Parameters<typeof publishActivity>[0]> {
  const standard = orNotFound(await standardNumbered(number));
  await saveSkill(await treeOf(standard), { id: standard.id, title, prerequisiteIds: [] });
  const skill = orNotFound((await treeOf(standard)).skills.at(-1));
  const activityId = await startActivity(member, orNotFound(skill.collections[0]).id, document);
  return { member, standard, skillId: skill.id, activityId };
}
