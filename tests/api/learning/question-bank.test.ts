import { expect, test } from 'vitest';
import {
  bankQuestionsWith,
  checkLibrary,
  currentQuestions,
  installLibrary,
  libraryQuestions,
  ownQuestions,
  questionRevision,
  saveOwnQuestion,
} from '#server/domains/curriculum/index.ts';
import { readFiles } from '#server/domains/curriculum/library/files.ts';
import { samples } from '#server/domains/curriculum/library/samples.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { activitiesOf, subSkillIdsOf } from '#shared/curriculum/outline.ts';
import { standard } from '#tests/support/classes.ts';
import { newTeacher } from '#tests/support/people.ts';

const file = '91261/indices/secure.yaml';
const written = (slug, stem, more = '') =>
  `- { slug: ${slug}, grade: merit, type: number, stem: ${stem}, answer: 4, solution: Count., ${more} }\n`;
const libraryWith = (...questions) => readFiles(libraryFolder).set(file, questions.join(''));
const question = (stem) => ({ ...samples().get('number')!.question, stem });
const meritIndices = () => standard().skills[1]!.grades[1]!.id;
const secureIndices = async () =>
  (await libraryQuestions(standard())).filter(
    ({ subSkillId, usage }) => subSkillId === meritIndices() && usage === 'secure',
  );

test("a standard's questions come in teaching order, secure ones first, without video checkpoints", async () => {
  const listed = await libraryQuestions(standard());
  const expected = [];
  for (const subSkill of standard().skills.flatMap((skill) => skill.grades)) {
    expected.push(
      ...listed.filter(({ subSkillId, usage }) => subSkillId === subSkill.id && usage === 'secure'),
    );
    for (const { id } of activitiesOf(subSkill).filter(({ type }) => type !== 'video' && type !== 'paper'))
      for (const { questionId, revisionId } of await currentQuestions([id]))
        expected.push({
          questionId,
          revisionId,
          subSkillId: subSkill.id,
          standardId: standard().id,
          usage: 'practice',
          authorId: null,
          isFromLibrary: true,
        });
  }

  expect(listed).toEqual(expected);
  expect(new Set(listed.map(({ subSkillId }) => subSkillId))).toEqual(new Set(subSkillIdsOf(standard())));
  expect(await libraryQuestions(standard('91269'))).toEqual([]);
});

test("installing revises and retires secure questions, and leaves a teacher's own alone", async ({
  onTestFinished,
}) => {
  onTestFinished(() => installLibrary());
  const { id: authorId } = await newTeacher();
  await saveOwnQuestion(authorId, question('Mine'));
  const own = await ownQuestions(authorId);

  await installLibrary(
    libraryWith(written('kept', 'Same'), written('edited', 'Old'), written('gone', 'Gone')),
  );
  const [kept, edited, gone] = await secureIndices();
  await installLibrary(libraryWith(written('edited', 'New'), written('kept', 'Same')));
  const after = await secureIndices();

  expect(after).toEqual([{ ...edited, revisionId: expect.any(Number) }, kept]);
  expect((await questionRevision(after[0]!.revisionId)).stem).toBe('New');
  expect(await bankQuestionsWith([gone!.revisionId, 999_999, edited!.revisionId])).toEqual([gone, edited]);
  expect(gone).toMatchObject({ usage: 'secure', authorId: null, isFromLibrary: true });
  expect(own).toHaveLength(1);
  expect(await ownQuestions(authorId)).toEqual(own);
});

test.each([
  ['no collection at the grade "gold"', written('one', 'Why').replace('merit', 'gold')],
  ['grade', written('one', 'Why').replace('grade: merit,', '')],
  ['Two slugs are the same', written('one', 'Why').repeat(2)],
  ['equals the answer', written('one', 'Why', 'mistakes: [{ answer: 4, name: Slip, feedback: Look. }]')],
])('the content check finds a fault in secure questions: %s', (fault, text) => {
  expect(checkLibrary(libraryWith(text), { within: file }).problems).toEqual([
    expect.stringMatching(`^${file}: .*${fault}`),
  ]);
});

test('an own question gets a new revision only when it changes', async () => {
  const { id: authorId } = await newTeacher();
  const first = await saveOwnQuestion(authorId, question('First'));
  const second = await saveOwnQuestion(authorId, question('Second'));
  const [original] = await bankQuestionsWith([first]);
  const { questionId } = original!;
  expect(original).toMatchObject({ subSkillId: null, usage: 'secure', authorId, isFromLibrary: false });

  expect(await saveOwnQuestion(authorId, await questionRevision(first), questionId)).toBe(first);
  const edited = await saveOwnQuestion(authorId, question('Edited'), questionId);

  expect((await ownQuestions(authorId)).map(({ revisionId }) => revisionId)).toEqual([second, edited]);
  expect((await questionRevision(edited)).stem).toBe('Edited');
  expect(await bankQuestionsWith([first])).toEqual([original]);
});

test("nobody revises another teacher's question, or the library's", async () => {
  const [author, other] = [await newTeacher(), await newTeacher()];
  await saveOwnQuestion(author.id, question('Mine'));
  const [[own], [bundled]] = [await ownQuestions(author.id), await libraryQuestions(standard())];

  for (const questionId of [own!.questionId, bundled!.questionId, 999_999])
    await expect(saveOwnQuestion(other.id, question('Theirs'), questionId)).rejects.toMatchObject({
      status: 404,
    });
  expect(await ownQuestions(other.id)).toEqual([]);
  expect(await ownQuestions(author.id)).toEqual([own]);
});
