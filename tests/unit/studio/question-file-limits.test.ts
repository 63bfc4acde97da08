import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { draftFaults } from '#server/domains/curriculum/index.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { moodleBank } from '#tests/support/moodle-bank.ts';
import { moodleQuestion, readText, zipOf } from '#tests/support/question-files.ts';
import { seeded } from '#tests/support/seeded.ts';

const withEntity = (declarations) =>
  `<!DOCTYPE quiz [${declarations}]><quiz><question type="essay"><questiontext><text>&mine;</text></questiontext></question></quiz>`;

test('an external entity is never read', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'entity-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'private.txt'), 'Private words');
  await expect(readText(withEntity(`<!ENTITY mine SYSTEM "file://${folder}/private.txt">`))).rejects.toThrow(
    'That XML uses an entity of its own, &mine;, which is not allowed.',
  );
});

const laughs = Array.from(
  { length: 9 },
  (_, level) => `<!ENTITY l${level + 1} "${`&l${level};`.repeat(10)}">`,
).join('');

test.each([
  [
    'nested entities',
    () => withEntity(`<!ENTITY l0 "ha">${laughs}<!ENTITY mine "&l9;">`),
    /entity of its own/,
  ],
  ['deep XML', () => `<quiz>${'<a>'.repeat(200)}${'</a>'.repeat(200)}</quiz>`, /nested more than 100/],
  ['very deep XML', () => `<quiz>${'<a>'.repeat(50_000)}`, /nested more than 100/],
  ['too many tags', () => `<quiz>${'<a/>'.repeat(1_000_001)}</quiz>`, /too much XML/],
  ['unfinished XML', () => moodleBank.slice(0, 900), /damaged or unfinished at line \d+/],
  ['too many questions', () => 'Yes?{T}\n\n'.repeat(1001), /1,000 questions/],
  ['too many bytes', () => Buffer.alloc(limits.uploadBytes + 1), /25 MB/],
  ['nothing', () => ' \n', /empty/],
  ['a letter', () => 'Dear parents,\n\nThe trip is on Friday.', /not GIFT/],
  ['a PDF', () => '%PDF-1.7 {}', /not GIFT/],
  ['QTI 1.2', () => '<questestinterop/>', /another version of QTI/],
  ['another kind of zip', () => zipOf({ 'notes.txt': 'Hello' }), /not GIFT/],
])('a file of %s is refused in one line', async (_, make, message) => {
  const refusal = await readText(await make()).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toMatch(message);
  expect(refusal.message).not.toContain('\n');
});

test('a zip that climbs out of its folder is refused', async () => {
  const zip = await zipOf({ 'imsmanifest.xml': '<manifest/>', 'aa/item.xml': '' });
  const climbing = Buffer.from(zip.toString('latin1').replaceAll('aa/', '../'), 'latin1');
  await expect(readText(climbing)).rejects.toThrow('outside its own folder');
});

test.each([
  [200 * 1024 * 1024, 'limit of 100 MB'],
  [10, 'damaged'],
])('a zip bomb that claims %i bytes is refused', async (claimed, message) => {
  const zip = await zipOf({ 'imsmanifest.xml': `<manifest>${' '.repeat(1_000_000)}</manifest>` });
  zip.writeUInt32LE(claimed, zip.indexOf('PK\x01\x02') + 24);
  await expect(readText(zip)).rejects.toThrow(message);
});

test('a question that is too long is left out', async () => {
  const { problems } = await readText(moodleQuestion('essay', 'word '.repeat(7000)));
  expect(problems).toMatchObject([{ message: expect.stringContaining('too long'), isLeftOut: true }]);
});

const samples = [
  moodleBank.replace(/<file.*<\/file>/, ''),
  moodleQuestion(
    'cloze',
    '<table><tr><td>{1:NM:=2:0.1~3#No}</td></tr></table><pre>{:MC:=a~b}</pre><math><mi>x</mi></math>',
  ),
  '::A::[html]Pick <b>one</b>{=a#Yes ~%50%b}\n\nSum{#=1..2 =%50%3:1}\n\n[markdown]Pair{=a->b =c->d}\n\nA {=b} c',
  'Type,Question,Answer,A,B,Tolerance,Unit\n,Which?,A,x,y\nnumber,Sum?,4,,,1%,m\nmatching,Pair,a->b|c->d',
  '<assessmentItem><responseDeclaration identifier="R" cardinality="single" baseType="float"><correctResponse><value>1</value></correctResponse></responseDeclaration><itemBody><p>It is <textEntryInteraction responseIdentifier="R"/>.</p></itemBody></assessmentItem>',
];
const litter = fc.constantFrom(
  '',
  ...'{ } = ~ # \\ \\( \\) $ << >> [[1]] <td> <math> </p> &#xFDD0; % " , 1e999 .. \0 \n\n'.split(' '),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), litter), { minLength: 1, maxLength: 3 });

test('a mangled file is refused, or gives only sound questions', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...samples), edits, async (sample, changes) => {
      const text = changes.reduce(
        (whole, [at, cut, added]) =>
          whole.slice(0, at % whole.length) + added + whole.slice((at % whole.length) + cut),
        sample,
      );
      const result = await readText(text).catch((error) => error);
      if (result instanceof Refusal) return;
      expect(result).not.toBeInstanceOf(Error);
      expect(result.questions.flatMap(({ question }) => draftFaults(question))).toEqual([]);
      expect(result.questions.length + result.problems.length).toBeGreaterThan(0);
    }),
    seeded(9, 80),
  );
});
