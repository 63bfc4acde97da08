import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClassList } from '#server/domains/classrooms/class-list/index.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { seeded } from '#tests/support/seeded.ts';
import { delimited } from '../spreadsheets/files.ts';
import { read } from './lists.ts';

const name = fc.constantFrom(
  'Ana',
  'Hēmi',
  'Te Aroha',
  'O’Dea',
  'de la Cruz',
  'Last',
  'List',
  'Page',
  'Null',
  '李',
  '𠮷田',
);
const headings = {
  firstName: 'Given name',
  surname: 'SURNAME',
  email: 'E-mail',
  studentId: 'Student no.',
  tutor: 'Tutor',
};
const fields = ['firstName', 'surname', 'email', 'studentId', 'tutor'] as const;
const anyText = fc.oneof(
  name,
  fc.string({ unit: 'binary', maxLength: 100 }),
  fc.constantFrom('', 'Name', 'Email', 'a@kura.test', '30417', '\0'),
);

test('a class comes back whole under any titles, column order and separator', async () => {
  const comesBack = fc.asyncProperty(
    fc.array(fc.record({ firstName: name, surname: name }), { minLength: 1, maxLength: 8 }),
    fc.shuffledSubarray([...fields], { minLength: fields.length }),
    fc.subarray([['11SCI, Line 2'], [], ['Teacher:', 'Ms Rua'], ['Students']]),
    fc.constantFrom(',', ';', '\t'),
    async (names, order, titles, separator) => {
      const students = names.map((student, index) => ({
        ...student,
        row: titles.length + index + 2,
        email: `s${index}@kura.test`,
        studentId: `0${700 + index}`,
      }));
      const rows = [headings, ...students.map((student) => ({ ...student, tutor: 'Ms Rua' }))];
      const list = await read(
        delimited([...titles, ...rows.map((row) => order.map((field) => row[field]))], separator),
      );
      expect(list).toMatchObject({ students, problems: [], warnings: [], ambiguity: null });
    },
  );
  await fc.assert(comesBack, seeded(3, 150));
});

test('every row with an email is either a student or a problem, never both or neither', async () => {
  const row = fc.tuple(anyText, anyText, fc.constantFrom('a@kura.test', 'b@kura.test', 'c@kura'));
  const accountedFor = fc.asyncProperty(fc.array(row, { maxLength: 8 }), async (rows) => {
    const all = [['Ana', 'Fox', 'ana@kura.test'], ...rows];
    const { students, problems } = await read(delimited([['First', 'Last', 'Email'], ...all]));
    const numbers = [...students, ...problems]
      .map((entry) => entry.row)
      .toSorted((one, other) => one - other);
    expect(numbers).toEqual(all.map((_, index) => index + 2));
  });
  await fc.assert(accountedFor, seeded(4, 150));
});

test('any file is refused, or gives only text that PostgreSQL can store', async () => {
  const table = fc
    .array(fc.array(anyText, { maxLength: 4 }), { maxLength: 5 })
    .map((grid) => delimited(grid));
  const file = fc.oneof(
    table.map((text) => Buffer.from(text)),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    table.map((text) => Buffer.from(`\ufeffName,\udc00\nAna\ud800 Fox\0,${text}`, 'utf16le')),
  );
  const storable = fc.asyncProperty(file, async (bytes) => {
    const outcome = await readClassList(bytes).catch((error: unknown) => {
      if (error instanceof Refusal) return error.errors;
      throw error;
    });
    // JSON escapes exactly these: a NUL, and half of a surrogate pair.
    expect(JSON.stringify(outcome)).not.toMatch(/\\u(?:0000|d[89a-f])/);
  });
  await fc.assert(storable, seeded(5, 300));
});
