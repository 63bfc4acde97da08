import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bundledFacts, readResults } from '#server/domains/credits/index.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { gainsBetween } from '#shared/credits/gains.ts';
import { rulesFor } from '#shared/credits/rules.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { oneCreditShort } from '#tests/support/result-sets.ts';
import { seeded } from '#tests/support/seeded.ts';

const factsOf = bundledFacts();
const grades = { N: 'not-achieved', A: 'achieved', M: 'merit', E: 'excellence' };
const listed = (text, year = 2026) =>
  text.split(' ').map((result) => ({ ...factsOf(result.slice(0, -1))!, grade: grades[result.at(-1)], year }));
const corequisite = listed('32403A 32405A 32406A');
let numbered = 0;
const other = (credits, level, grade = 'A', more = {}) => ({
  standard: String(++numbered),
  credits,
  level,
  grade: grades[grade],
  year: 2026,
  mode: 'internal' as const,
  subject: null,
  ...more,
});
const read = (text) => readResults(Buffer.from(text), factsOf);

test('a certificate needs 60 credits at its level or above, beside the co-requisite', () => {
  expect(awardsFor([...corequisite, other(59, 2)]).levels[1]!.missing).toEqual([
    '1 more credit at Level 2 or above',
  ]);
  expect(awardsFor([other(60, 2)]).levels[1]!.missing).toEqual(['The literacy and numeracy co-requisite']);
  expect(
    awardsFor([...corequisite, other(49, 3, 'E'), other(1, 2, 'E'), other(10, 3, 'M')]).certificates,
  ).toEqual([
    { level: 1, endorsement: 'Excellence' },
    { level: 2, endorsement: 'Excellence' },
  ]);
});

test('a repeated standard counts once at its best, and Not Achieved earns nothing', () => {
  expect(
    awardsFor([...corequisite, ...listed('91261A 91262N', 2025), ...listed('91261E')]).levels[1],
  ).toMatchObject({
    credits: 4,
    excellenceCredits: 4,
  });
});

test('stand-ins meet the co-requisite until the end of 2027, and their credits leave the 60, lowest level first', () => {
  const withStandIns = (year) =>
    awardsFor([...listed('32403A 32405A'), ...listed('91947A 91261A 91262A', year)]);
  expect(withStandIns(2027)).toMatchObject({
    corequisite: { isMet: true },
    levels: [{ credits: 4 }, { credits: 4 }, { credits: 0 }],
  });
  expect(withStandIns(2028)).toMatchObject({
    corequisite: { missing: ['10 more numeracy credits'] },
    levels: [{ credits: 14 }, { credits: 9 }, {}],
  });
});

test('University Entrance names what is missing, and a standard listed twice is split but never doubled', () => {
  const missing = (text) => awardsFor(listed(text)).entrance.missing;
  const withoutLiteracy = oneCreditShort.replace(' 91105M 91101A', '').replace('91473A', '91523A');
  expect(missing(oneCreditShort)).toEqual(['1 more reading credit at Level 2 or above']);
  expect(missing(`${oneCreditShort} 91106A`)).toEqual([]);
  expect(missing(`${withoutLiteracy} 91098A 91100A`)).toEqual([
    '2 more reading or writing credits at Level 2 or above',
  ]);
  expect(missing(`${withoutLiteracy} 91098A 91100A 91472A`)).toEqual([]);
  expect(missing(`${oneCreditShort.replace('91586E', '91523A').replace('91581A', '91524A')} 91106A`)).toEqual(
    ['2 more Level 3 credits in Statistics'],
  );
  expect(
    gainsBetween(awardsFor(listed(oneCreditShort)), awardsFor(listed(`${oneCreditShort} 91106A`))),
  ).toEqual(['University Entrance']);
});

test('a course endorsement needs 14 credits in one year with 3 of each mode, unless exempt, and takes its lowest level', () => {
  const course = (results) => awardsFor(results).courses[0];
  expect(course(listed('91261E 91262E 91267E 91259M'))).toMatchObject({
    level: 2,
    endorsement: 'Merit',
    next: { missing: ['1 more credit at Excellence', '3 more internal credits at Excellence'] },
  });
  expect(course([...listed('91261E 91262E 91267E'), ...listed('91259E', 2025)])!.endorsement).toBeNull();
  expect(course(listed('91261M 91262M 91945M'))).toMatchObject({ level: 1, endorsement: 'Merit' });
  const arts = (level) => course([other(14, level, 'E', { subject: 'Visual Arts' })])!.endorsement;
  expect([arts(2), arts(3)]).toEqual([null, 'Excellence']);
});

test('the rank score takes the best 80 credits, 24 a subject, from the best five subjects together', () => {
  const inSubject = (standard, credits, grade) => other(credits, 3, grade, { standard });
  expect(
    awardsFor([inSubject('91577', 20, 'E'), inSubject('91578', 6, 'M'), other(20, 3, 'E')]).rankScore,
  ).toBe(20 * 4 + 4 * 3);
  const strong = ['91577', '91580', '91521', '91387'].map((standard) => inSubject(standard, 18, 'E'));
  expect(awardsFor([...strong, inSubject('91601', 24, 'A'), inSubject('91472', 8, 'E')]).rankScore).toBe(320);
});

const approved = Object.values(rulesFor([]).approvedSubjects).flat();

test('the catalogue has every standard of the approved subjects', () => {
  expect(approved.filter((number) => factsOf(number)?.level !== 3)).toEqual([]);
});

test('another result never loses an award, and order never matters', () => {
  const result = fc
    .tuple(
      fc.constantFrom(...approved, '32403', '32405', '32406', '91098', '91101', '91105', '91261', '91947'),
      fc.constantFrom('N', 'A', 'M', 'E'),
      fc.integer({ min: 2025, max: 2028 }),
    )
    .map(([number, grade, year]) => listed(`${number}${grade}`, year)[0]!);
  fc.assert(
    fc.property(fc.array(result, { minLength: 10, maxLength: 45 }), result, (results, extra) => {
      const [before, after] = [awardsFor(results), awardsFor([...results, extra])];
      expect(awardsFor(results.toReversed())).toEqual(before);
      expect(after.certificates.length).toBeGreaterThanOrEqual(before.certificates.length);
      expect(Number(after.universityEntrance)).toBeGreaterThanOrEqual(Number(before.universityEntrance));
      expect(after.rankScore).toBeGreaterThanOrEqual(before.rankScore);
      expect(after.rankScore).toBeLessThanOrEqual(320);
    }),
    seeded(11, 60),
  );
});

test('a table is read as people have it, and every row that is not is named', async () => {
  const { results, problems } = await read(
    'My results\nResult;Std;Date;Level;Credits;Int/Ext\nAchieved with Merit;AS91261 v3;28/11/2025\nE;91330;2026;L2;4;Int\nA;91331;2026\nAbsent;91262;2026\nM;32403;2026\nA;91267;',
  );
  expect(results).toMatchObject([
    { standard: '91261', grade: 'merit', year: 2025, credits: 4 },
    { standard: '91330', level: 2, mode: 'internal' },
  ]);
  expect(problems).toEqual(
    [/91331 is not in the catalogue/, /needs a grade/, /only Achieved/, /year must/].map(
      (message, index) => ({ row: index + 5, message: expect.stringMatching(message) }),
    ),
  );
  expect((await read('91261\tm\t2026')).results).toHaveLength(1);
});

test('any table gives a result or a problem for each row, or is refused', async () => {
  const cell = fc.oneof(
    fc.constantFrom('91261', '7', 'Merit', '2026', '3', 'internal'),
    fc.stringMatching(/^[\w.-]{1,6}$/),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(cell, { minLength: 1, maxLength: 7 }), { maxLength: 6 }),
      async (rows) => {
        const table = await read(
          ['standard,grade,year,level,credits,mode', ...rows.map((row) => row.join())].join('\n'),
        ).catch((error: unknown) => error as Refusal);
        expect(table instanceof Refusal ? rows.length : table.results.length + table.problems.length).toBe(
          rows.length,
        );
      },
    ),
    seeded(11, 100),
  );
});
