import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOneRoster } from '#server/domains/schools/roll/one-roster.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { isOnDomains } from '#shared/schools/domains.ts';
import { oneRoster, zipOf } from '#tests/support/schools.ts';
import { seeded } from '#tests/support/seeded.ts';

const bytesOf = async (file) => Buffer.from(await (await file).arrayBuffer());
const read = async (file, wanted = {}) => readOneRoster(await bytesOf(file), wanted);
const ana = 's1,student,Ana,Fifita,,12';

test('it reads students, teachers and enrolments, and passes over parents', async () => {
  const users = [ana, 't1,teacher,Tui,Rewi,Tui@school.example,', 'p1,parent,Moana,Hall,,'];
  expect(
    await read(oneRoster(users, { Maths: ['s1', 's1', 't1', 'p1', 'nobody'], Empty: ['t1'] })),
  ).toMatchObject({
    people: [
      { type: 'students', studentId: 's1', year: 12 },
      { type: 'teachers', email: 'tui@school.example' },
    ],
    classes: [{ name: 'Maths', studentRows: [2], teacherRows: [3] }],
    problems: [],
    warnings: [{ message: expect.stringContaining('Empty is left out') }],
  });
});

test('a row that cannot be used is named, and the rest are read', async () => {
  const { people, problems } = await read(
    oneRoster([ana, 's1,student,Ben,Clarke,,', 's3,student,,Dunn,,', 's4,student,Dev,Patel,dev,']),
  );
  expect([people.length, problems.map(({ row }) => row)]).toEqual([1, [3, 4, 5]]);
});

test('of several schools it reads the one asked for, or the one with our name', async () => {
  const file = zipOf({
    'export/orgs.csv': [
      'sourcedId,name,type',
      'd,District,district',
      'a,Hill School,school',
      'b,Bay College,school',
    ],
    'export/users.csv': [
      'sourcedId,orgSourcedIds,role,givenName,familyName',
      '1,a,student,Ana,Fifita',
      '2,"d,b",student,Ben,Clarke',
    ],
  });
  expect((await read(file, { schoolName: 'bay college' })).people).toMatchObject([{ firstName: 'Ben' }]);
  expect((await read(file, { schoolName: 'Bay College', orgId: 'a' })).people).toMatchObject([
    { firstName: 'Ana' },
  ]);
});

test.each([
  ['no users', () => zipOf({ 'orgs.csv': ['sourcedId,name,type'] }), /no users.csv/],
  [
    'a missing column',
    () => zipOf({ 'users.csv': ['sourcedId,role,givenName', '1,student,Ana'] }),
    /familyName/,
  ],
  [
    'only changes',
    () => oneRoster([ana], {}, { 'manifest.csv': ['propertyName,value', 'file.users,delta'] }),
    /delta/,
  ],
  ['a file that unpacks too large', () => zipOf({ 'users.csv': ['a'.repeat(6_000_000)] }), /limit of 5 MB/],
])('a zip with %s is refused', async (_, make, message) => {
  await expect(read(make())).rejects.toThrow(message);
});

test('a damaged zip is read or refused, and never crashes', async () => {
  const whole = await bytesOf(oneRoster([ana], { Maths: ['s1'] }));
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const holds = fc.asyncProperty(damage, async (changes) => {
    const bytes = Buffer.from(whole);
    for (const [position, value] of changes) bytes[position] = value;
    expect(
      await readOneRoster(bytes).then(
        () => true,
        (error) => error instanceof Refusal,
      ),
    ).toBe(true);
  });
  await fc.assert(holds, seeded(8, 150));
});

test('every student is read or named as a problem, whatever their cells hold', async () => {
  const cell = fc.string({ unit: 'grapheme', maxLength: 8 }).map((text) => `"${text.replaceAll('"', '""')}"`);
  const holds = fc.asyncProperty(
    fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 6 }),
    async (rows) => {
      const { people, problems } = await read(
        oneRoster(rows.map(([id, ...names]) => [id, 'student', ...names, '', ''].join())),
      );
      expect(people.length + problems.length).toBe(rows.length);
    },
  );
  await fc.assert(holds, seeded(8, 40));
});

test('only the whole of a domain matches', () => {
  const holds = fc.property(fc.stringMatching(/^[a-z.-]{1,8}$/), (extra) =>
    [`a@${extra}college.nz`, `a@college.nz${extra}`, `college.nz@${extra}`].every(
      (email) => !isOnDomains(email, ['college.nz']),
    ),
  );
  fc.assert(holds, seeded(8));
  expect(isOnDomains('A@College.NZ', ['college.nz'])).toBe(true);
});

test('an id that a spreadsheet has saved as a decimal is read as it was', async () => {
  const users = ['sourcedId,role,givenName,familyName,identifier', 's1,student,Ana,Fifita,24101.0'];
  expect((await read(zipOf({ 'users.csv': users }))).people).toMatchObject([{ studentId: '24101' }]);
});
