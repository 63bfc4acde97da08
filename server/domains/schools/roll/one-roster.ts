import { repeatFinder, studentIdIn } from '#server/domains/classrooms/index.ts';
import { email as emailField, line } from '#shared/kit/fields.ts';
import { invalid, tooLarge } from '#shared/kit/errors.ts';
import { limits } from '#shared/kit/limits.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { counted, fold } from '#shared/kit/text.ts';
import type { Listed, ListedClass, SchoolList } from './list.ts';
import { type Entry, readTables } from './one-roster-files.ts';

type Note = SchoolList['problems'][number];

const mostClasses = 2000;
const nameField = line('');

/** Reads one school from a OneRoster 1.1 bulk export. It keeps names, emails, ids, year levels and enrolments, and nothing else. */
export async function readOneRoster(
  bytes: Buffer,
  wanted: { orgId?: string; schoolName?: string } = {},
): Promise<SchoolList> {
  const { orgs, users, classes, enrollments } = await readTables(bytes);
  const schools = orgs.filter((org) => org.get('type') === 'school');
  const chosen =
    schools.find((org) => org.get('sourcedId') === wanted.orgId) ??
    schools.find((org) => fold(org.get('name')) === fold(wanted.schoolName ?? '')) ??
    schools[0];
  const isOurs = (orgIds: string): boolean =>
    schools.length < 2 || listIn(orgIds).includes(chosen?.get('sourcedId') ?? '');
  const { people, problems, rowOf } = readPeople(users.filter((user) => isOurs(user.get('orgSourcedIds'))));
  if (people.length + problems.length === 0)
    throw invalid({ file: 'Its users.csv has no students or teachers of that school.' });
  const read = readClasses(
    classes.filter((each) => isOurs(each.get('schoolSourcedId')) && isActive(each)),
    enrollments,
    rowOf,
  );
  return {
    people,
    problems,
    ...read,
    columns: [],
    ambiguity: null,
    orgs: schools.map((org) => ({
      id: org.get('sourcedId'),
      name: org.get('name'),
      isChosen: org === chosen,
    })),
  };
}

/** Parents, aides and the like are passed over without a word, since an export has thousands. */
function readPeople(users: Entry[]): { people: Listed[]; problems: Note[]; rowOf: Map<string, Listed> } {
  const wanted = users.filter((user) => ['student', 'teacher'].includes(user.get('role').toLowerCase()));
  if (wanted.length > limits.listRows)
    throw tooLarge(`That file is over the limit of ${counted(limits.listRows, 'person', 'people')}.`);
  const read = { people: [] as Listed[], problems: [] as Note[], rowOf: new Map<string, Listed>() };
  const repeats = { students: repeatFinder(), teachers: repeatFinder() };
  for (const user of wanted) {
    const person = personFrom(user);
    const problem =
      problemWith(user, person) ??
      (read.rowOf.has(user.get('sourcedId'))
        ? 'Its sourcedId is on an earlier row.'
        : repeats[person.type](person));
    if (problem) read.problems.push({ row: user.row, message: problem });
    else {
      read.people.push(person);
      read.rowOf.set(user.get('sourcedId'), person);
    }
  }
  return read;
}

function personFrom(user: Entry): Listed {
  const isStudent = user.get('role').toLowerCase() === 'student';
  const year = Number(/^\D*(\d{1,2})$/.exec(user.get('grades'))?.[1]);
  return {
    row: user.row,
    type: isStudent ? 'students' : 'teachers',
    firstName: user.get('givenName'),
    surname: user.get('familyName'),
    email: user.get('email').toLowerCase() || null,
    studentId: isStudent ? studentIdIn(user.get('identifier')) || user.get('sourcedId') : null,
    year: isStudent && year >= 9 && year <= 13 ? year : undefined,
  };
}

function problemWith(user: Entry, { firstName, surname, email, studentId }: Listed): string | null {
  if (!user.get('sourcedId')) return 'It has no sourcedId.';
  if (![firstName, surname].every((name) => nameField.safeParse(name).success))
    return `It needs a givenName and a familyName, of at most ${limits.nameLength} characters each.`;
  if (!isActive(user) || user.get('enabledUser').toLowerCase() === 'false')
    return `${firstName} ${surname} is marked as no longer active.`;
  if (email !== null && !emailField.safeParse(email).success)
    return `${firstName} ${surname} has an email that is not an address.`;
  return (studentId?.length ?? 0) > limits.studentIdLength
    ? `A student ID can have at most ${limits.studentIdLength} characters.`
    : null;
}

function readClasses(
  classes: Entry[],
  enrollments: Entry[],
  rowOf: Map<string, Listed>,
): Pick<SchoolList, 'classes' | 'warnings'> {
  if (classes.length > mostClasses)
    throw tooLarge(`That file is over the limit of ${counted(mostClasses, 'class', 'classes')}.`);
  const enrolled = enrollments.filter(isActive).map((entry) => ({
    classId: entry.get('classSourcedId'),
    person: rowOf.get(entry.get('userSourcedId')),
    isPrimary: entry.get('primary').toLowerCase() === 'true',
  }));
  const enrolledIn = groupBy(
    enrolled.sort((first, second) => Number(second.isPrimary) - Number(first.isPrimary)),
    'classId',
  );
  const [read, warnings] = [new Map<string, ListedClass>(), [] as Note[]];
  for (const entry of classes) {
    const [sourceId, name] = [
      entry.get('sourcedId'),
      entry.get('title').slice(0, limits.nameLength).toWellFormed().trim(),
    ];
    const rowsOf = (type: Listed['type']): number[] =>
      unique(enrolledIn(sourceId).flatMap(({ person }) => (person?.type === type ? person.row : [])));
    const listed = { sourceId, name, studentRows: rowsOf('students'), teacherRows: rowsOf('teachers') };
    const problem = classProblem(listed, read.has(sourceId));
    if (problem)
      warnings.push({
        row: entry.row,
        message: `In classes.csv, ${name || 'a class'} is left out. ${problem}`,
      });
    else read.set(sourceId, listed);
  }
  return { classes: [...read.values()], warnings };
}

function classProblem({ sourceId, name, studentRows }: ListedClass, isRepeat: boolean): string | null {
  if (!sourceId || sourceId.length > 255 || !name || isRepeat)
    return 'It needs a title, and a sourcedId of its own.';
  if (studentRows.length === 0) return 'It has no students.';
  return studentRows.length > limits.classSize ? `A class holds at most ${limits.classSize} students.` : null;
}

function isActive(entry: Entry): boolean {
  return !['tobedeleted', 'inactive'].includes(entry.get('status').toLowerCase());
}

function listIn(cell: string): string[] {
  return cell.split(',').map((item) => item.trim());
}
