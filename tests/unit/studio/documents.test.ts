import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asWebVtt, playableExtension, readCaptions } from '#server/domains/curriculum/index.ts';
import { bufferSource } from '#server/platform/byte-source.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { blankDraft } from '#shared/questions/draft.ts';
import { combine } from '#shared/studio/combine.ts';
import { differencesBetween } from '#shared/studio/differences.ts';
import { blankDocument } from '#shared/studio/activity-fields.ts';
import { after } from '#tests/support/reducing.ts';
import { skillNodeChosen, standardsCreationSlice, treeReceived } from '#widgets/studio/creation-slice.ts';
import { seeded } from '#tests/support/seeded.ts';

const runs = seeded(9, 200);
const quiz = (stems: Record<string, string>, more = {}) => ({
  ...blankDocument('quiz', 'Quiz'),
  questions: Object.entries(stems).map(([slug, stem]) => ({
    slug,
    at: 0,
    question: { ...blankDraft('number'), stem },
  })),
  ...more,
});
const anyQuiz = fc
  .uniqueArray(fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), fc.constantFrom('One', 'Two')), {
    selector: ([slug]) => slug,
  })
  .map((entries) => quiz(Object.fromEntries(entries)));

test('combining keeps both editors’ changes, and an edit outlasts a removal', () => {
  const base = quiz({ a: 'A', b: 'B', c: 'C', d: 'D' });
  const mine = quiz({ a: 'Mine', b: 'B', e: 'Added by me' }, { title: 'My title' });
  const theirs = quiz(
    { a: 'Theirs', b: 'Changed', c: 'Rescued', d: 'D', f: 'Added by them' },
    { minutes: 9 },
  );
  expect(combine(base, mine, theirs)).toEqual(
    quiz(
      { a: 'Mine', b: 'Changed', e: 'Added by me', c: 'Rescued', f: 'Added by them' },
      { title: 'My title', minutes: 9 },
    ),
  );
});

test('combining with someone who changed nothing gives the other version', () => {
  fc.assert(
    fc.property(anyQuiz, anyQuiz, (base, edited) => {
      expect([combine(base, edited, base), combine(base, base, edited)]).toEqual([edited, edited]);
    }),
    runs,
  );
});

test('two versions have differences exactly when they differ', () => {
  fc.assert(
    fc.property(anyQuiz, anyQuiz, (first, second) => {
      expect(differencesBetween(first, second).length === 0).toBe(
        JSON.stringify(first) === JSON.stringify(second),
      );
    }),
    runs,
  );
});

test('any words survive from SRT to the transcript', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z][a-z &<ā\d]{0,30}[a-z]$/), (words) => {
      expect(readCaptions(asWebVtt(`1\r\n01:02:03,400 --> 01:02:05,000\r\n${words}\r\n`))).toEqual([
        { start: 3723.4, text: words },
      ]);
    }),
    runs,
  );
});

test('a mangled video is either taken or refused, and never crashes the reader', async () => {
  const video = fs.readFileSync(`${libraryFolder}/91261/factorising-quadratics/two-numbers.mp4`);
  const places = [0, video.indexOf('moov') - 4, video.indexOf('stsd') - 4];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...places),
      fc.nat(300),
      fc.uint8Array({ maxLength: 8 }),
      async (place, offset, bytes) => {
        const mangled = Buffer.from(video);
        mangled.set(bytes, place + offset);
        const result = await playableExtension(bufferSource(mangled)).catch((error: unknown) => error);
        expect(result === 'mp4' || result instanceof Refusal).toBe(true);
      },
    ),
    runs,
  );
});

test('the first skill is current, then one that is chosen or added, for as long as it is there', () => {
  const tree = (...ids) =>
    treeReceived({ id: 1, name: 'Algebra', stage: 'draft', skills: ids.map((id) => ({ id })) });
  const current = (...actions) => after(standardsCreationSlice, ...actions).currentSkillNodeID;
  expect(after(standardsCreationSlice, tree()).currentStandardInfo).toEqual({
    id: 1,
    name: 'Algebra',
    stage: 'draft',
  });
  expect([
    current(tree(4, 5)),
    current(tree(4, 5), skillNodeChosen(5), tree(5, 4)),
    current(tree(4), tree(4, 6)),
    current(tree(4, 5), tree(5)),
  ]).toEqual([4, 5, 6, 5]);
});

test('edits to different paragraphs are both kept, and in the same paragraph mine stands', () => {
  const notes = (text) => ({ ...blankDocument('resource', 'Notes'), text: text.replaceAll(' ', '\n\n') });
  const combined = (mine, theirs) =>
    combine(notes('a b c'), notes(mine), notes(theirs)).text.replaceAll('\n\n', ' ');
  expect([combined('A b c', 'a b C d'), combined('a b c d', 'b c'), combined('a B c', 'a x c')]).toEqual([
    'A b C d',
    'b c d',
    'a B c',
  ]);
});
