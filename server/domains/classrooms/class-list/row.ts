import type { Row } from '#server/platform/spreadsheets/index.ts';
import { limits } from '#shared/kit/limits.ts';
import { emailPattern } from '#shared/kit/patterns.ts';
import { cellAt, type Column } from './columns.ts';
import type { Layout } from './layout.ts';
import { nameWarning, splitName, type Name } from './names.ts';
import { readStudentId } from './student-id.ts';
import { emailIn, hasLongNumber, isPlaceholder, withoutEmail } from './values.ts';
import { yearIn } from './year.ts';

export interface ListedStudent {
  row: number;
  firstName: string;
  surname: string;
  email: string | null;
  studentId: string | null;
  /** Only a school's roll keeps it. */
  year?: number;
}

export type ListOf = 'students' | 'teachers';

interface RowReading {
  student: ListedStudent;
  /** Why the student must be left out. */
  problem: string | null;
  warnings: string[];
}

const otherRoles = {
  students:
    /^(?:teacher|administrator|admin|aide|proctor|parent|guardian|caregiver|relative|staff|observer|ta)$/i,
  teachers: /^(?:student|parent|guardian|caregiver|relative|observer)$/i,
};
const formerStatus = /^(?:tobedeleted|inactive|left|withdrawn)$/i;

export function readRow(row: Row, layout: Layout, of: ListOf): RowReading {
  const name = nameIn(row, layout);
  const { studentId, warning: idWarning } = readStudentId(row, layout.studentId[0]);
  const year = of === 'students' ? cellsOf(row, layout.year).map(yearIn).find(Boolean) : undefined;
  const student = { row: row.number, ...name, email: emailOf(row, layout), studentId, ...(year && { year }) };
  const problem = standingProblem(row, layout, name, of) ?? nameProblem(name) ?? detailProblem(student);
  const warnings = [nameWarning(name), idWarning];
  return { student, problem, warnings: warnings.filter((warning) => warning !== null) };
}

function nameIn(row: Row, layout: Layout): Name {
  const [fullName = ''] = cellsOf(row, layout.fullName);
  const whole = splitName(withoutEmail(fullName));
  const [firstName = whole.firstName] = cellsOf(row, layout.firstName);
  const [surname = whole.surname] = cellsOf(row, layout.surname);
  // Some systems' "Preferred name" is the whole name.
  const isWholeName =
    layout.firstName[0]?.field === 'preferredFirstName' && firstName.endsWith(` ${surname}`);
  return { firstName: isWholeName ? firstName.slice(0, -surname.length - 1) : firstName, surname };
}

function emailOf(row: Row, layout: Layout): string | null {
  for (const column of layout.email) {
    const value = cellAt(row, column.index);
    const mayBeUsername = column.field !== null && column.field !== 'email';
    if (!isPlaceholder(value) && (!mayBeUsername || value.includes('@'))) return emailIn(value);
  }
  return null;
}

function cellsOf(row: Row, columns: Column[]): string[] {
  return columns.map((column) => cellAt(row, column.index)).filter((value) => value !== '');
}

function standingProblem(row: Row, layout: Layout, { firstName, surname }: Name, of: ListOf): string | null {
  const standing = cellsOf(row, layout.standing);
  const role = standing.find((value) => otherRoles[of].test(value));
  if (role) return `This person’s role is “${role}”, not ${of.slice(0, -1)}.`;
  const status = standing.find((value) => formerStatus.test(value));
  if (status) return `This student is marked “${status}”.`;
  const isCanvasDummy = layout.fullName.length > 0 && firstName === 'Test' && surname === 'Student';
  return isCanvasDummy ? 'This is Canvas’s test student, not a real person.' : null;
}

function nameProblem({ firstName, surname }: Name): string | null {
  if (Math.max(firstName.length, surname.length) > limits.nameLength) {
    return `A first or last name can have at most ${limits.nameLength} characters.`;
  }
  if (firstName === '' && surname === '') return 'There is no name.';
  if ([firstName, surname].some(isNumber)) return 'There is a number where the name should be.';
  if (firstName === '') return `“${surname}” has no first name.`;
  return surname === '' ? `“${firstName}” has no last name.` : null;
}

function isNumber(name: string): boolean {
  return /^\d[\d ./-]*$/.test(name) || hasLongNumber(name);
}

function detailProblem({ email, studentId }: ListedStudent): string | null {
  if ((studentId?.length ?? 0) > limits.studentIdLength) {
    return `A student ID can have at most ${limits.studentIdLength} characters.`;
  }
  if (email === null) return null;
  if (email.length > limits.emailLength) {
    return `An email address can have at most ${limits.emailLength} characters.`;
  }
  if (emailPattern.test(email)) return null;
  const written = hasLongNumber(email) ? 'The number in the email column' : `“${email}”`;
  return `${written} is not an email address. Correct it or leave it blank.`;
}
