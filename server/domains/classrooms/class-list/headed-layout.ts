import { fold } from '#shared/kit/text.ts';
import { mostly, type Column } from './columns.ts';
import type { Field } from './headings.ts';
import type { Layout } from './layout.ts';
import { looksLikeFullName } from './names.ts';
import { isEmail } from './values.ts';
import { isYearHeading } from './year.ts';

/** What the headings alone say. Empty columns are passed over. */
export function headedLayout(columns: Column[]): Layout {
  const under = (...fields: Field[]): Column[] =>
    fields.flatMap(
      (field) => columns.find((column) => column.field === field && column.values.length > 0) ?? [],
    );
  const logins = under('canvasLogin', 'login').filter((column) => mostly(column.values, isEmail));
  // Canvas's ID is its own number for the student, and could be someone else's at the school.
  const fromCanvas = columns.some((column) => column.field === 'canvasLogin');
  const ids = [
    ...under('vouchedId', 'studentId'),
    ...(fromCanvas ? [] : under('id')),
    ...under('number').filter(isNotRowCount),
  ];

  return settleNameColumn({
    firstName: under('preferredFirstName', 'firstName', 'legalFirstName'),
    surname: under('preferredSurname', 'surname', 'legalSurname'),
    fullName: under('fullName'),
    email: [...under('email'), ...logins],
    studentId: ids.filter((column) => !column.holdsNationalNumbers).slice(0, 1),
    standing: under('role', 'status'),
    year: columns.filter(({ heading }) => isYearHeading(heading)),
  });
}

/** Beside "Surname", a column headed "Name" holds first names; beside "First name", surnames. */
function settleNameColumn(layout: Layout): Layout {
  const { firstName, surname, fullName } = layout;
  const [name] = fullName;
  if (!name) return layout;
  const hasFirstNames = firstName.some((column) => column.field !== 'preferredFirstName');
  if (hasFirstNames && surname.length > 0) return { ...layout, fullName: [] };
  if (surname.length > 0 && !contains(name, surname)) {
    return { ...layout, firstName: [...firstName, name], fullName: [] };
  }
  if (firstName.length > 0 && !mostly(name.values, looksLikeFullName)) {
    return { ...layout, surname: [...surname, name], fullName: [] };
  }
  return layout;
}

function contains(name: Column, parts: Column[]): boolean {
  const known = parts.flatMap((column) => column.values.slice(0, 200).map(fold));
  return mostly(
    name.values,
    (value) => looksLikeFullName(value) && known.some((part) => fold(value).includes(part)),
  );
}

function isNotRowCount({ values }: Column): boolean {
  return !values.every((value, index) => value === String(index + 1));
}
