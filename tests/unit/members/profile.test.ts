import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBirthDate } from '#server/domains/members/profile/birth-date.ts';
import { readSchoolList } from '#server/domains/members/profile/school-list.ts';
import { describeDevice } from '#server/platform/http/device.ts';
import { matchingSchools } from '#shared/members/schools.ts';
import { seeded } from '#tests/support/seeded.ts';

const runs = seeded(7, 200);

test('a birth date is accepted exactly when the calendar has it', () => {
  const parts = fc.record({
    day: fc.integer({ min: -1, max: 33 }),
    month: fc.integer({ min: 0, max: 13 }),
    year: fc.integer({ min: 1990, max: 2020 }),
  });
  fc.assert(
    fc.property(parts, ({ day, month, year }) => {
      const length = [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
      const read = () => readBirthDate({ day, month, year }, '2026-01-01')?.split('-').map(Number);
      if (day >= 1 && day <= length) expect(read()).toEqual([year, month, day]);
      else expect(read).toThrow(/month/);
    }),
    runs,
  );
});

test('a school list reads back as it was written', async () => {
  const name = fc.stringMatching(/^[A-ZĀŌ][a-zāō',;"]{1,12}( [A-Z][a-z]{1,8}){0,2}$/);
  const school = fc.record({ number: fc.integer({ min: 1, max: 9999 }), name, town: name });
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(school, { selector: ({ number }) => number }), async (schools) => {
      const rows = schools.map((row) => [row.number, quoted(row.name), quoted(row.town)].join(','));
      expect(await readSchoolList(Buffer.from(['number,name,town', ...rows].join('\n')))).toEqual({
        schools,
        problems: [],
      });
    }),
    runs,
  );
});

test.each([
  ['otaki', ['Ōtaki College', "St Mary's School"]],
  ['Tāupo nui', ['Taupo-nui-a-Tia College']],
  ['saint marys', ["St Mary's School"]],
  ['nowhere', []],
])('searching schools for %s', (typed, found) => {
  const schools = [
    { id: 1, name: "St Mary's School", town: 'Otaki' },
    { id: 2, name: 'Taupo-nui-a-Tia College', town: null },
    { id: 3, name: 'Ōtaki College', town: 'Otaki' },
  ];
  expect(matchingSchools(schools, typed).map(({ name }) => name)).toEqual(found);
});

test.each([
  [
    'Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/130.0 Safari/537.36 Edg/130.0',
    'Edge on Windows',
  ],
  ['Mozilla/5.0 (X11; CrOS x86_64) AppleWebKit/537.36 Chrome/130.0 Safari/537.36', 'Chrome on ChromeOS'],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1', 'Safari on iPhone'],
  ['Mozilla/5.0 (Linux; Android 14) Gecko/130.0 Firefox/130.0', 'Firefox on Android'],
  ['curl/8', null],
])('%s is %s', (userAgent, device) => {
  expect(describeDevice(userAgent)).toBe(device);
});
