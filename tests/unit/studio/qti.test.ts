import { expect, test } from 'vitest';
import { outlineOf } from '#server/domains/studio/question-files/index.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { tinyPng } from '#tests/support/moodle-bank.ts';
import { readText, verdictOn, zipOf } from '#tests/support/question-files.ts';

const item = (inside) =>
  `<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" title="Sample">${inside}</assessmentItem>`;
const key = (cardinality, baseType, values, identifier = 'R') =>
  `<responseDeclaration identifier="${identifier}" cardinality="${cardinality}" baseType="${baseType}"><correctResponse>${values.map((value) => `<value>${value}</value>`).join('')}</correctResponse></responseDeclaration>`;
const choices = (tag, ...names) =>
  names.map((name) => `<${tag} identifier="${name}">${name}</${tag}>`).join('');
const interaction = (kind, inside, identifier = 'R') =>
  `<${kind}Interaction responseIdentifier="${identifier}">${inside}</${kind}Interaction>`;
const body = (...inside) => `<itemBody><p>Think.</p>${inside.join('')}</itemBody>`;
const birds = choices('simpleChoice', 'kea', 'moa');
const oneBird = key('single', 'identifier', ['moa']);

test.each([
  [
    oneBird + body(interaction('choice', `<prompt>Which?</prompt>${birds}`)),
    { type: 'choice', prompt: 'Think. Which?', answers: ['moa'] },
  ],
  [
    key('multiple', 'identifier', ['kea', 'moa']) + body(interaction('choice', birds)),
    { type: 'multiple-choice', answers: ['kea', 'moa'] },
  ],
  [
    key('ordered', 'identifier', ['moa', 'kea']) + body(interaction('order', birds)),
    { type: 'ordering', answers: ['moa', 'kea'] },
  ],
  [
    oneBird +
      body(interaction('hottext', `<p>${choices('hottext', 'kea')} or ${choices('hottext', 'moa')}</p>`)),
    { type: 'choice', prompt: 'Think. kea or moa' },
  ],
  [
    key('single', 'string', ['moa']) + body(`<p>${interaction('textEntry', '')}</p>`),
    { type: 'text', answers: ['moa'] },
  ],
  [key('single', 'string', []) + body(interaction('extendedText', '')), { type: 'written' }],
  [
    oneBird + body(`<p>A ${interaction('inlineChoice', choices('inlineChoice', 'kea', 'moa'))}.</p>`),
    { prompt: 'Think. A [[1]].', pieces: [{ answers: ['moa'] }] },
  ],
  [
    key('multiple', 'directedPair', ['moa G']) +
      body(interaction('gapMatch', `${choices('gapText', 'kea', 'moa')}<p>A <gap identifier="G"/>.</p>`)),
    { type: 'gaps', pieces: [{ answers: ['moa'] }] },
  ],
  [
    key('multiple', 'directedPair', ['kea alive', 'moa gone']) +
      body(
        interaction(
          'match',
          [
            ['kea', 'moa'],
            ['gone', 'alive', 'myth'],
          ]
            .map((set) => `<simpleMatchSet>${choices('simpleAssociableChoice', ...set)}</simpleMatchSet>`)
            .join(''),
        ),
      ),
    { type: 'matching', options: ['alive', 'gone', 'myth'] },
  ],
  [
    oneBird +
      key('single', 'identifier', ['kea'], 'S') +
      body(
        interaction('choice', `<prompt>Gone?</prompt>${birds}`),
        interaction('choice', `<prompt>Alive?</prompt>${birds}`, 'S'),
      ),
    { type: 'parts', prompt: 'Think. Gone? Alive?', pieces: [{ answers: ['moa'] }, { answers: ['kea'] }] },
  ],
])('interaction %# is read', async (inside, outline) => {
  const { questions } = await readText(item(inside));
  expect(questions.map(outlineOf)).toMatchObject([outline]);
});

test('a tolerance is taken from the marking rules, and other rules are named', async () => {
  const withRule = (rule) =>
    readText(
      item(
        `${key('single', 'float', [50])}${body(interaction('textEntry', ''))}<responseProcessing>${rule}</responseProcessing>`,
      ),
    );
  const tolerant = await withRule(
    '<equal toleranceMode="relative" tolerance="2"><variable identifier="R"/><correct identifier="R"/></equal>',
  );
  expect([tolerant.first?.key.tolerance, tolerant.messages]).toEqual(['2%', []]);
  const own = await withRule('<gt><variable identifier="R"/><baseValue>40</baseValue></gt>');
  expect(own.messages).toEqual([expect.stringContaining('own marking rules')]);
});

test('a template with a condition gives the same numbers', async () => {
  const set = (name, value) => `<setTemplateValue identifier="${name}">${value}</setTemplateValue>`;
  const { first } = await readText(
    item(`${key('single', 'integer', [])}<templateProcessing>${set('N_1', '<randomInteger min="1" max="6"/>')}
      <templateCondition><templateIf><gt><variable identifier="N_1"/><baseValue>3</baseValue></gt>${set('K', '<baseValue>-2</baseValue>')}</templateIf>
      <templateElse>${set('K', '<baseValue>10</baseValue>')}</templateElse></templateCondition>
      <setCorrectResponse identifier="R"><product><variable identifier="N_1"/><variable identifier="K"/></product></setCorrectResponse></templateProcessing>
      <itemBody><p><printedVariable identifier="N_1"/> times <printedVariable identifier="K"/></p>${interaction('textEntry', '')}</itemBody>`),
  );
  for (let seed = 1; seed <= 12; seed++) {
    const [number, factor] = variantOf(first, seed).stem.split(' times ').map(Number);
    expect(factor).toBe(number > 3 ? -2 : 10);
    expect(verdictOn(first, { text: String(number * factor) }, seed)).toBe('correct');
  }
});

test('a package gives its items and their pictures, and names each one that it cannot', async () => {
  const resources = ['items/a%201.xml', 'items/b.xml', 'items/c.xml', '../../outside.xml']
    .map((href) => `<resource type="imsqti_item_xmlv2p2" href="${href}"/>`)
    .join('');
  const { format, questions, problems, images } = await readText(
    await zipOf({
      'bank/imsmanifest.xml': `<manifest><resources>${resources}</resources></manifest>`,
      'bank/items/a 1.xml': item(
        oneBird + body('<img src="../media/bird.png" alt="A bird"/>', interaction('choice', birds)),
      ),
      'bank/items/b.xml': item(body(interaction('hotspot', ''))),
      'bank/items/c.xml': '<assessmentItem>',
      'bank/media/bird.png': Buffer.from(tinyPng, 'base64'),
    }),
  );
  expect(format).toBe('QTI package');
  expect(questions.map(({ question }) => question.stem)).toEqual([`Think.\n\n![A bird](${images[0].name})`]);
  expect(problems).toMatchObject(
    [/hotspot/, /damaged/, /does not hold/].map((words) => ({
      message: expect.stringMatching(words),
      isLeftOut: true,
    })),
  );
});
