import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { paperPdf, scriptPdf } from '#server/domains/assessments/print/index.ts';
import { bundledLibrary } from '#tests/support/library-questions.ts';
import { plainText } from '#server/platform/pdf/index.ts';
import { questionTypeNames } from '#shared/questions/registry.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { pagesOf } from '#tests/support/read-pdf.ts';
import { seeded } from '#tests/support/seeded.ts';
import {
  authored,
  paperOf,
  rightAnswer,
  sample,
  sampleVariants,
  scriptOf,
  wrongAnswer,
} from './printables.ts';

vi.setConfig({ testTimeout: 60_000 });

const paperText = async (variants, rest?) => pagesOf(await paperPdf(paperOf(variants, rest))).join(' ');
const scriptText = async (...answers) => pagesOf(await scriptPdf(scriptOf(answers))).join(' ');
const undrawn = 'could not be drawn';

describe('a paper', () => {
  test('is A4, with its title, its language and numbered pages', async () => {
    const pdf = await paperPdf(paperOf(sampleVariants));
    for (const mark of ['%PDF-', '/Lang (en-NZ)', '(Algebra practice exam)', '/MediaBox [0 0 595.28 841.89]'])
      expect(pdf.includes(mark), mark).toBe(true);
    const pages = pagesOf(pdf);
    pages.forEach((page, index) => expect(page).toContain(`Page ${index + 1} of ${pages.length}`));
    expect(pages[0]).toMatch(/Name .*Show your working\. Question 1 2 marks/);
    // No question runs over a page.
    for (const page of pages.slice(1)) expect(page).toMatch(/^Question \d+/);
  });

  test('prints every type, and its schedule', async () => {
    expect(new Set(sampleVariants.map(({ type }) => type))).toEqual(new Set(questionTypeNames));
    const text = await paperText(sampleVariants, { schedule: [] });
    expect(text.match(/Question \d+/g)).toHaveLength(2 * sampleVariants.length);
    expect(text).toContain('Merit Expands both squares');
    expect(text).not.toMatch(/could not be drawn|[\\$�]/);
  });

  test('gives nothing away until the schedule, which starts its own page', async () => {
    const variant = authored({
      answer: 'kererū',
      alsoAccept: ['kūkupa'],
      solution: 'A pigeon.',
      hints: ['Coo'],
    });
    expect(await paperText([variant])).not.toMatch(/kererū|pigeon|Coo|schedule/);
    const [paper, schedule] = pagesOf(await paperPdf(paperOf([variant], { schedule: ['Merit: 14'] })));
    expect(paper).not.toMatch(/kererū|pigeon/);
    expect(schedule).toMatch(/^Marking schedule.*Merit: 14.*kererū or kūkupa.*A pigeon\./);
  });

  test('has the same letters as its schedule, however the options fall', async () => {
    const choice = authored({ type: 'choice', options: ['tahi', 'rua', 'toru', 'whā'], answer: 3 });
    const letters = new Set();
    for (let seed = 1; seed <= 5; seed++) {
      const text = await paperText([{ ...choice, seed }], { schedule: [] });
      const [onPaper, inSchedule] = text.match(/[A-D] toru/g)!;
      expect(inSchedule).toBe(onPaper);
      letters.add(onPaper);
    }
    expect(letters.size).toBeGreaterThan(1);
  });

  test('typesets Markdown', async () => {
    const stem =
      '**Bold** &amp; H<sub>2</sub>O for \\$5\n\n3. three\n4. four\n\n| a | b |\n|---|---|\n| c | d |';
    expect(await paperText([authored({ stem })])).toContain('Bold & H 2 O for $5 3. three 4. four a b c d');
  });

  test.each([
    '$\\frac{1$',
    '$$\\nonsense$$',
    '$\\href{https://example.com}{x}$',
    '$\\DeclareMathOperator{\\sin}{cos}$',
    '```figure\nkind: nonsense\n```',
  ])('has a note in place of %j', async (stem) => {
    expect(await paperText([authored({ stem: `Before\n\n${stem}\n\nAfter` })])).toContain(
      `Before (This ${undrawn}.) After`,
    );
  });
});

describe('a script', () => {
  test.each([
    ['right', rightAnswer, 0],
    ['blank', () => null, 14],
  ])('prints %s answers of every type', async (_, answerTo, unanswered) => {
    const text = await scriptText(
      ...questionTypeNames.map(sample).map((variant) => ({ variant, answer: answerTo(variant) })),
    );
    expect(text).toMatch(/^Tāne Pōtae .*Merit, 17 of 24 Overall comment Ka pai/);
    const questions = text.split(/Question \d+ 2 marks 1 of 2/).slice(1);
    expect(questions).toHaveLength(14);
    expect(questions.filter((question) => /no answer|not matched/i.test(question))).toHaveLength(unanswered);
  });

  test('prints wrong answers, even ones that point outside the question', async () => {
    const text = await scriptText(
      ...sampleVariants.map((variant) => ({ variant, answer: wrongAnswer(variant) })),
    );
    expect(text).toMatch(/The discriminant is 42 \. So the equation has \(no answer\)/);
    expect(text).not.toMatch(/undefined|NaN/);
  });

  test('survives shapes and formulas that have no size, or far too much', async () => {
    const stem = '${}$ $\\,$ $\\!$ $\\rule{900em}{9000em}$ $\\text{🦄}$ End';
    const point = [1, 1];
    const marks = ['pen', 'line', 'ellipse'].map((tool) => ({ tool, colour: 'red', points: [point, point] }));
    const text = await scriptText(
      { variant: authored({ stem }) },
      { variant: sample('plot'), answer: { points: [point, point] } },
      { variant: sample('drawing'), answer: { marks } },
    );
    expect(text).toMatch(/End.*\(1, 1\), \(1, 1\).*Question 3/);
    expect(text).not.toContain(undrawn);
  });

  test('keeps what a student typed as text, whatever its characters', async () => {
    const typed = '**ā** $\\frac12$ <b> x² ≤ √π ≠ ∞ − θ';
    const written = {
      blocks: [{ kind: 'paragraph', spans: [{ text: 'Yes 🦄\u0000\ud800 字', isItalic: true }] }],
    };
    const text = await scriptText(
      { variant: sample('text'), answer: { text: typed }, comment: '_Good_' },
      { variant: sample('written'), answer: written },
      { variant: sample('drawing'), answer: rightAnswer(sample('drawing')) },
    );
    for (const kept of [typed, '_Good_', 'Yes �� �', 'vertex <b>&']) expect(text).toContain(kept);
  });

  test('runs a long answer over pages, losing none of it', async () => {
    const blocks = Array.from({ length: 150 }, (_, index) => ({
      kind: 'bullet',
      spans: [{ text: `Step ${index}` }],
    }));
    const pages = pagesOf(await scriptPdf(scriptOf([{ variant: sample('written'), answer: { blocks } }])));
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.join(' ').match(/Step \d+/g)).toHaveLength(150);
  });

  test('typesets the maths in a written answer, up to a limit', async () => {
    const textOf = (count) => {
      const spans = Array.from({ length: count }, () => ({ maths: 'x^2 + 1000' }));
      return scriptText({ variant: sample('written'), answer: { blocks: [{ kind: 'paragraph', spans }] } });
    };
    expect(await textOf(2)).not.toContain('x^2');
    expect((await textOf(153)).match(/x\^2/g)).toHaveLength(3);
  });

  test('shows images with their pins, names other files, and lists the annotations', async () => {
    const create = { width: 3000, height: 1500, channels: 4, background: 'grey' } as const;
    const image = await sharp({ create }).png().toBuffer();
    const files = [
      { id: 1, name: 'photo.png', image },
      { id: 2, name: 'broken.png', image: image.subarray(0, 60) },
      { id: 3, name: 'working.docx', image: null },
    ];
    const annotations = [
      { type: 'praise', text: 'Clear.', quote: { text: 'Let them be', start: 0 } },
      { type: 'warning', text: 'Sign slip.', pin: { x: 0.5, y: 0.5, fileId: 1 } },
    ];
    const pdf = await scriptPdf(scriptOf([{ variant: sample('written'), files, annotations }]));
    expect(pdf.toString('latin1').match(/\/Width \d+/g)).toEqual(['/Width 1600']);
    const text = pagesOf(pdf).join(' ');
    expect(text).toMatch(/photo\.png 2 .*broken\.png This file is not printed.*working\.docx/);
    expect(text).toContain('1 Praise “Let them be” Clear. 2 Warning Sign slip.');
  });
});

test('questions from across the library print', async () => {
  const variants = bundledLibrary()
    .skills.flatMap(({ collections }) => collections.flatMap(({ activities }) => activities))
    .flatMap(({ questions }) => questions)
    .filter((_, index) => index % 40 === 0)
    .map((question) => variantOf(question, 7));
  expect(variants.length).toBeGreaterThan(5);
  const answers = variants.flatMap((variant) =>
    [rightAnswer(variant), wrongAnswer(variant), null].map((answer) => ({ variant, answer })),
  );
  expect(await paperText(variants, { schedule: [] })).not.toContain(undrawn);
  expect(await scriptText(...answers)).toContain(`Question ${answers.length} `);
});

test('any text lays out, and a run with no spaces still wraps', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (text) => {
      for (const { height } of plainText(text, { isBold: true })(80)) expect(height).toBeGreaterThan(0);
    }),
    seeded(6, 100),
  );
  expect(plainText('m'.repeat(100))(100).length).toBeGreaterThanOrEqual(10);
});
