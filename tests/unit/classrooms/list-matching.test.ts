import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchStudents } from '#server/domains/classrooms/list-matching.ts';
import { seeded } from '#tests/support/seeded.ts';

const nobody = {
  inClass: [],
  inSchool: [],
  inOwnClasses: [],
  addressHolders: [],
  invited: [],
  teacherIds: [],
};
const known = (student, memberId) => ({ ...student, memberId, isManaged: true, classroomName: '12 Maths' });
const sam = (row, studentId: string | null = null) => ({
  row,
  firstName: 'Sam',
  surname: 'Lee',
  studentId,
  email: null,
});

/** Few names, so that namesakes are common. Ids and emails are unique, as the reader leaves them. */
const lists = fc
  .array(fc.tuple(fc.constantFrom('Sam', 'Ana'), fc.boolean(), fc.boolean()), { maxLength: 8 })
  .map((rows) =>
    rows.map(([firstName, hasId, hasEmail], index) => ({
      row: index + 2,
      firstName,
      surname: 'Lee',
      studentId: hasId ? String(index) : null,
      email: hasEmail ? `${index}@school.example` : null,
    })),
  );

test('a list that is already in the class adds nobody, in any order', () => {
  const addsNobody = (listed) =>
    matchStudents(listed.toReversed(), { ...nobody, inClass: listed.map(known) }, new Map()).students.every(
      ({ outcome }) => outcome === 'already-there',
    );
  fc.assert(fc.property(lists, addsNobody), seeded(10, 500));
});

test('every row is accounted for, and no two become one student', () => {
  const isSound = (listed, present) => {
    const { students, problems } = matchStudents(
      listed,
      { ...nobody, inClass: present.map(known) },
      new Map(),
    );
    const memberIds = students.flatMap(({ memberId }) => memberId ?? []);
    return (
      students.length + problems.length === listed.length && new Set(memberIds).size === memberIds.length
    );
  };
  fc.assert(fc.property(lists, lists, isSound), seeded(11, 500));
});

test('a name cannot take the student whom an id names further down', () => {
  const { students } = matchStudents(
    [sam(2), sam(3, '7')],
    { ...nobody, inClass: [known(sam(0, '7'), 1)] },
    new Map(),
  );
  expect(students.map(({ outcome }) => outcome)).toEqual(['new-account', 'already-there']);
});

test("an id that belongs to someone of a partly different name draws the teacher's eye", () => {
  const inClass = [known({ ...sam(0, '7'), firstName: 'Ana' }, 1)];
  expect(matchStudents([sam(2, '007')], { ...nobody, inClass }, new Map()).warnings).toEqual([
    { row: 2, message: expect.stringContaining('Ana Lee') },
  ]);
});

test.each([
  ['Bob', 'Other', null, false],
  ['Te Rina', 'Other', null, false],
  ['Parata', 'Tane', null, true],
  ['TJ', 'Parata-Smith', null, true],
  ['Bob', 'Other', 'TANE@school.example', true],
])("%s %s (%s) with Tāne's id is taken for him: %s", (firstName, surname, email, isTaken) => {
  const tane = { firstName: 'Tāne', surname: 'Te Parata', studentId: '7', email: 'tane@school.example' };
  const { students, problems } = matchStudents(
    [{ ...sam(2, '7'), firstName, surname, email }],
    { ...nobody, inClass: [known(tane, 1)] },
    new Map(),
  );
  expect([students.length, problems.length]).toEqual(isTaken ? [1, 0] : [0, 1]);
});
