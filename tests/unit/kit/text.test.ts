import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDay } from '#shared/kit/dates.ts';
import { digitsPattern, emailPattern, timePattern } from '#shared/kit/patterns.ts';
import { localPath } from '#shared/kit/urls.ts';
import { fileName } from '#widgets/runtime/download.ts';
import { seeded } from '#tests/support/seeded.ts';

test.each([
  [
    emailPattern,
    ["o'neill@school.nz", 'A.b+c%d-e@mail.school.NZ'],
    ['mere@school', 'mere@school.n', 'a b@school.nz', 'mere@-school.nz', 'a@b.nz\n'],
  ],
  [digitsPattern, ['', '0012'], ['1.5', '-1', ' 1']],
  [timePattern, ['9:05', '18:00'], ['9:5', '123:00', '9.05']],
])('%s takes what it should, and no more', (pattern, good, bad) => {
  expect([...good, ...bad].filter((text) => pattern.test(text))).toEqual(good);
});

test('a "return to" address that is kept can never leave the site', () => {
  const pieces = fc.array(
    fc.constantFrom('/', '\\', '\t', '\n', ' ', '@', ':', '.', 'else.example', 'https:'),
    { maxLength: 6 },
  );
  const staysHere = (parts) =>
    new URL(localPath(parts.join('')) ?? '/', 'https://site.example').host === 'site.example';
  fc.assert(fc.property(pieces, staysHere), seeded(3, 2000));
});

test("dates are Auckland's", () => {
  expect(formatDay('2026-03-31T11:30:00Z')).toBe('1 April 2026');
});

test.each([
  ['attachment; filename=marks.csv', 'marks.csv'],
  ['attachment; filename="12 \\"A\\"; Maths.csv"', '12 "A"; Maths.csv'],
  [`attachment; filename="T?ne.pdf"; filename*=UTF-8''T%C4%81ne.pdf`, 'Tāne.pdf'],
  ['', 'file.pdf'],
])('a download with the header %j is saved as %s', (header, name) => {
  expect(fileName(header)).toBe(name);
});
