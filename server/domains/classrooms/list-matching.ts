import type { PlannedStudent } from '#shared/classrooms/schemas.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { fold } from '#shared/kit/text.ts';
import { fullName, hasSameName } from '#shared/members/names.ts';
import type { ListedStudent, RowNote } from './class-list/index.ts';
import type { Invitee } from './invitations.ts';
import { agree, clash, emailKey, idKey, sharesPartOfName } from './list-identity.ts';
import type { RosterEntry } from './roster.ts';

export interface KnownStudent extends RosterEntry {
  isManaged: boolean;
  classroomName: string;
}

/** Everyone whom a row of a class list could turn out to be. */
export interface Candidates {
  inClass: KnownStudent[];
  /** In the school's other classes. Empty unless the teacher is verified. */
  inSchool: KnownStudent[];
  /** Managed accounts in the other classes that this teacher edits. */
  inOwnClasses: KnownStudent[];
  addressHolders: { memberId: number; email: string; isManaged: boolean }[];
  invited: Invitee[];
  teacherIds: number[];
}

/** `memberId` is null for a new account, and for an invitation that only an address can answer. */
export type MatchedStudent = Pick<ListedStudent, 'year'> & PlannedStudent & { memberId: number | null };

interface Fault {
  field: 'email' | 'studentId';
  message: string;
}

export interface Matching {
  students: MatchedStudent[];
  problems: (RowNote & Fault)[];
  warnings: RowNote[];
}

interface Account {
  memberId: number;
  isManaged: boolean;
  /** Set when the student id found the account. */
  byStudentId?: KnownStudent;
}

/** Matches by student id, then by email. Names come last, so that they cannot take someone whom an id names further down. */
export function matchStudents(
  listed: ListedStudent[],
  candidates: Candidates,
  confirmed: Map<number, boolean>,
): Matching {
  const matching: Matching = { students: [], problems: [], warnings: [] };
  const accountOf = accountFinder(candidates);
  const rowOfMember = new Map<number, number>();
  const unmatched: ListedStudent[] = [];

  for (const student of listed) {
    const account = accountOf(student);
    const earlierRow = account && rowOfMember.get(account.memberId);
    const problem: Fault | null =
      wrongPersonProblem(student, account, candidates) ??
      (earlierRow ? { field: 'studentId', message: `This is the same student as row ${earlierRow}.` } : null);
    if (problem) matching.problems.push({ row: student.row, ...problem });
    else if (!account) unmatched.push(student);
    else {
      rowOfMember.set(account.memberId, student.row);
      matching.students.push(placeAccount(student, account, candidates));
      matching.warnings.push(...differentNameWarning(student, account));
    }
  }

  const taken = new Set(rowOfMember.keys());
  const namesakesOf = namesakeFinder(candidates, unmatched);
  for (const student of unmatched) {
    const matched = matchByName(
      student,
      { ...candidates, ...namesakesOf(student) },
      taken,
      confirmed.get(student.row),
    );
    if (matched.memberId !== null) taken.add(matched.memberId);
    matching.students.push(matched);
  }
  matching.students.sort((first, second) => first.row - second.row);
  return matching;
}

function accountFinder({
  inClass,
  inSchool,
  addressHolders,
}: Candidates): (student: ListedStudent) => Account | undefined {
  // Later entries win, so the class's own record goes last.
  const byId = new Map([...inSchool, ...inClass].map((known) => [idKey(known), known]));
  const byEmail = new Map([...addressHolders, ...inClass].map((known) => [emailKey(known), known]));
  return (student) => {
    const known = student.studentId === null ? undefined : byId.get(idKey(student));
    if (known) return { ...known, byStudentId: known };
    return student.email === null ? undefined : byEmail.get(emailKey(student));
  };
}

/** Comparing every name with every other would take a school's list many seconds. */
function namesakeFinder(
  candidates: Candidates,
  unmatched: ListedStudent[],
): (student: ListedStudent) => Pick<Candidates, 'inClass' | 'inOwnClasses'> {
  const byName = (known: KnownStudent[]): ((name: string) => KnownStudent[]) =>
    groupBy(
      unmatched.length === 0 ? [] : known.map((each) => ({ ...each, name: fold(fullName(each)) })),
      'name',
    );
  const [inClass, inOwnClasses] = [byName(candidates.inClass), byName(candidates.inOwnClasses)];
  return (student) => ({
    inClass: inClass(fold(fullName(student))),
    inOwnClasses: inOwnClasses(fold(fullName(student))),
  });
}

/** A mistyped id would give one student another's account, so it needs part of the name, or the email, to agree. */
function wrongPersonProblem(
  student: ListedStudent,
  account: Account | undefined,
  { invited, teacherIds }: Candidates,
): Fault | null {
  if (account && teacherIds.includes(account.memberId))
    return { field: 'email', message: 'This is the email of a teacher here.' };
  const owner = account?.byStudentId ?? invited.find((invitee) => agree(idKey(student), idKey(invitee)));
  if (!owner || sharesPartOfName(student, owner) || agree(emailKey(student), emailKey(owner))) return null;
  return {
    field: 'studentId',
    message: `${fullName(student)} has the student ID of ${fullName(owner)}. Correct the ID or the name, and try again.`,
  };
}

function placeAccount(student: ListedStudent, account: Account, candidates: Candidates): MatchedStudent {
  const matched = { ...student, nameMatch: null, memberId: account.memberId };
  if (candidates.inClass.some(({ memberId }) => memberId === account.memberId))
    return { ...matched, outcome: 'already-there' };
  if (account.isManaged) return { ...matched, outcome: 'existing-account' };
  const isInvited =
    isAlreadyInvited(student, candidates) ||
    candidates.invited.some(({ memberId }) => memberId === account.memberId);
  // Holding an address is not proof of it, so an email match leaves the invitation to whoever reads that mail.
  return {
    ...matched,
    memberId: account.byStudentId ? account.memberId : null,
    outcome: isInvited ? 'already-invited' : 'invitation',
  };
}

function matchByName(
  student: ListedStudent,
  candidates: Candidates,
  taken: Set<number>,
  answer: boolean | undefined,
): MatchedStudent {
  const unknown = { ...student, nameMatch: null, memberId: null };
  if (isAlreadyInvited(student, candidates)) return { ...unknown, outcome: 'already-invited' };

  const couldBe = (known: KnownStudent): boolean => !taken.has(known.memberId) && isNamesake(student, known);
  const agreesOnEmail = (known: KnownStudent): boolean => !clash(emailKey(student), emailKey(known));
  const classmates = candidates.inClass.filter(couldBe);
  const inClass = classmates.find(agreesOnEmail) ?? classmates[0];
  const namesake = inClass ?? candidates.inOwnClasses.find(couldBe);
  if (!namesake) return { ...unknown, outcome: 'new-account' };

  // Unasked, a namesake in this class is the same student, which keeps a repeated upload harmless.
  // With another email they may have joined from a home address, and only the teacher can say.
  const isSame = answer ?? (inClass ? agreesOnEmail(inClass) : agree(idKey(student), idKey(namesake)));
  const nameMatch = {
    classroomName: namesake.classroomName,
    studentId: namesake.studentId,
    email: namesake.email,
    isSame,
  };
  if (!isSame) return { ...unknown, nameMatch, outcome: 'new-account' };
  return {
    ...student,
    nameMatch,
    memberId: namesake.memberId,
    outcome: inClass ? 'already-there' : 'existing-account',
  };
}

function isAlreadyInvited(student: ListedStudent, { invited }: Candidates): boolean {
  return invited.some(
    (invitee) => agree(emailKey(student), emailKey(invitee)) || agree(idKey(student), idKey(invitee)),
  );
}

function isNamesake(student: ListedStudent, known: KnownStudent): boolean {
  return !clash(idKey(student), idKey(known)) && hasSameName(student, known);
}

function differentNameWarning(student: ListedStudent, { byStudentId }: Account): RowNote[] {
  if (!byStudentId || hasSameName(student, byStudentId)) return [];
  const known = `${fullName(byStudentId)} in ${byStudentId.classroomName}`;
  return [
    {
      row: student.row,
      message: `${fullName(student)} has the student ID of ${known}, so they are treated as one student.`,
    },
  ];
}
