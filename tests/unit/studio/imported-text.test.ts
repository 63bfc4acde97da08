import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typeset, typesettingFaults } from '#server/domains/curriculum/typeset.ts';
import { Reading } from '#server/domains/studio/question-files/reading.ts';
import { blockMarkdown } from '#server/domains/studio/question-files/text/markdown.ts';
import { fillBlanks } from '#shared/questions/template/fill.ts';
import { seeded } from '#tests/support/seeded.ts';

const convert = (text, format = 'html') => blockMarkdown({ text, format }, new Reading());
const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
const shown = (markdown) =>
  squeezed(
    decodeHTML(
      typeset
        .block(fillBlanks(markdown, new Map()))
        .replace(/<br \/>/g, ' ')
        .replace(/<\/?(?:p|a|pre|code)\b[^>]*>/g, ''),
    ),
  );

test.each([
  [
    '<p>H<sub>2</sub>O is <b>wet</b>, <i>very</i>.</p><p>&nbsp;</p><p>Yes</p>',
    'H<sub>2</sub>O is **wet**, *very*.\n\nYes',
  ],
  ['<b>Note:</b>this', '<strong>Note:</strong>this'],
  ['<ol><li>one</li><li>two</li></ol>', '1.  one\n2.  two'],
  [
    '<table><tr><td>a|b</td><td></td></tr><tr><td colspan="2">\\(|x|\\)</td></tr></table>',
    '| a\\|b |  |\n| --- | --- |\n| $\\|x\\|$ |  |',
  ],
  ['Is \\(a &lt; b\\) for $5, or $$x_1$$?', 'Is $a < b$ for \\$5, or $x_1$?'],
  ['<p>So</p><p>\\[x^2<br>= 4\\]</p>', 'So\n\n$$x^2 = 4$$'],
  ['<math><mfrac><mn>1</mn><msqrt><mi>x</mi></msqrt></mfrac></math>', '$\\frac{1}{\\sqrt{x}}$'],
  [
    '<math><semantics><mi>y</mi><annotation encoding="application/x-tex">\\hat y</annotation></semantics></math>',
    '$\\hat y$',
  ],
  [
    '<code>\\(x\\)</code> <a href="https://pages.invalid/a (b)">see</a>',
    '`\\(x\\)` [see](https://pages.invalid/a%20%28b%29)',
  ],
  ['Hi<script>alert(1)</script> <a href="javascript:alert(1)">there</a>', 'Hi there'],
])('%s becomes Markdown', (html, markdown) => {
  expect(convert(html)).toBe(markdown);
});

test('Moodle’s automatic format keeps comparisons and lone tags as text', () => {
  expect(shown(convert('If a<b and c>d, is <p> a tag?', 'moodle'))).toBe('If a<b and c>d, is <p> a tag?');
});

const pieces = [
  ...'$ * ** _ __ < << >> > [[1]] [ ] ( ) ! # - --- + = : | ~ ` ``` \\ & &amp; 1. 2) a b ā <b> https://a.nz/ www.a.nz a@b.nz'.split(
    ' ',
  ),
  ' ',
  ' ',
  '    ',
  '\n',
  '\n\n',
];
const plainText = fc
  .array(fc.constantFrom(...pieces), { maxLength: 12 })
  .map((some) => some.join(''))
  .filter((text) => !/\\[([]|\$\$/.test(text));

test.each([
  ['plain text', (text) => convert(text, 'plain')],
  ['code', (text) => convert(`<pre>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`)],
])('%s stays text once it is typeset', (_, toMarkdown) => {
  fc.assert(
    fc.property(plainText, (text) => {
      const markdown = toMarkdown(text);
      expect(shown(markdown)).toBe(squeezed(text));
      expect(typesettingFaults(markdown)).toEqual([]);
      expect(markdown).not.toMatch(/\[\[\d+\]\]/);
    }),
    seeded(9, 400),
  );
});
