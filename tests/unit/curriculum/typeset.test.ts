import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkLibrary } from '#server/domains/curriculum/library/check.ts';
import { typeset } from '#server/domains/curriculum/typeset.ts';
import { algebraAlone } from '#tests/support/library-questions.ts';
import { seeded } from '#tests/support/seeded.ts';

const formulas = (html) =>
  Array.from<string[], string>(html.matchAll(/x-tex">(.*?)<\/annotation>/gs), ([, tex]) => tex.trim());

test('maths is typeset before Markdown can touch it, with MathML for screen readers', () => {
  const html = typeset.block('**Bold** $a_1 * b_2 * c$ costs \\$5 or \\$6.\n\n$$\n\\{x\\} \\\\ y\n$$');

  expect(formulas(html)).toEqual(['a_1 * b_2 * c', '\\{x\\} \\\\ y']);
  expect(html).toContain('<strong>Bold</strong>');
  expect(html).toContain('costs $5 or $6.');
});

test("no mix of an author's markup yields a script, a handler or a script link", () => {
  const pieces = [
    '<script>a()</script>',
    '<img src=x onerror=a()>',
    '[a](javascript:a())',
    '$\\href{javascript:a()}{x}$',
    '<a href="',
    '">',
    '$',
    '$$',
    '<tex-inline>',
    '</tex-inline>',
    '\n\n',
    '`',
  ];
  const isSafe = (parts) =>
    !/<script|<img|<\w+(\s+[\w-]+="[^"]*")*\s+(on\w+=|href="javascript)/i.test(typeset.block(parts.join('')));
  fc.assert(fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), isSafe), seeded(9, 400));
});

test.each([
  ['achieved-notes.md', '## ', '$\\nonsense$ ', 'Undefined control sequence'],
  ['achieved-notes.md', 'minutes: ', 'minutes: about ', 'minutes'],
  ['achieved-practice.yaml', 'form: factorised', 'shape: factorised', 'no field "shape"'],
  ['achieved-notes.md', '.pdf', '-lost.pdf', 'no file'],
  ['skill.yaml', 'collections:', 'prerequisites: [discriminant]\ncollections:', 'not an earlier skill'],
  ['skill.yaml', 'grade: merit', 'grade: gold', 'no grade "gold"'],
])('the content check names the fault when %s has %s changed to %s', (file, from, to, fault) => {
  const files = algebraAlone();
  const name = `91261/factorising-quadratics/${file}`;
  files.set(
    name,
    files.get(name)!.replace(from, () => to),
  );

  expect(checkLibrary(files, { within: name }).problems[0]).toMatch(new RegExp(`^${name}: .*${fault}`));
});

// CI also runs `fernpath check content`, which tries 200 of each.
test('the first variants of every bundled question are sound', { timeout: 120_000 }, () => {
  expect(checkLibrary(undefined, { variantsTried: 12 }).problems).toEqual([]);
});

test('a root with an index is spoken with what is under it', () => {
  expect(typeset.spoken('$\\sqrt[7]{y}$')).toMatch(/root.*7.*of.*y/);
});
