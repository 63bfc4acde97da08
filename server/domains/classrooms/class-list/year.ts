import { headingReader } from '#server/platform/spreadsheets/index.ts';

const readHeading = headingReader({
  year: [
    'year',
    'yr',
    'year level',
    'yr level',
    'year group',
    'current year',
    'school year',
    'level',
    'grade',
    'grade level',
  ],
});

export function isYearHeading(heading: string | null): boolean {
  return readHeading(heading ?? '') !== null;
}

/** Only Years 9 to 13, so that a calendar year or an NCEA level is not taken for one. */
export function yearIn(value: string): number | undefined {
  const year = Number(/^(?:y|yr|year)?[ .]*(\d{1,2})$/i.exec(value)?.[1]);
  return year >= 9 && year <= 13 ? year : undefined;
}
