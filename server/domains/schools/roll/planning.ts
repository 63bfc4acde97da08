// Works out what a list would do to a school as it now stands. Planning it again after it is done gives no changes.
import {
  type KnownStudent,
  type MatchedStudent,
  matchStudents,
  studentsInSchool,
} from '#server/domains/classrooms/index.ts';
import { holdersOf } from '#server/domains/members/index.ts';
import { comparableStudentId } from '#shared/classrooms/class-list.ts';
import { bySurname, fullName, toldApart } from '#shared/members/names.ts';
import type { PlannedPerson, RollPlan } from '#shared/schools/roll-api.ts';
import { isArrival } from '#shared/schools/wording.ts';
import { type ListedTeacher, teachersOf } from '../teachers/records.ts';
import type { Choices, Listed, SchoolList } from './list.ts';
import { type RollEntry, rollOf, seatsOfSchool } from './records.ts';

export type Step = PlannedPerson & {
  year?: number;
  /** Their account, where it is known to be theirs. */
  memberId: number | null;
  /** Their place on the roll, or among the teachers, if they have one. */
  placeId: number | null;
  /** Whether they belong to the school already, or will without being asked. */
  isIn: boolean;
};

export type PeoplePlan = Pick<RollPlan, 'problems' | 'warnings' | 'leavers' | 'seats'> & { people: Step[] };

type Note = RollPlan['problems'][number];

export async function planPeople(
  schoolId: number,
  list: Pick<SchoolList, 'people'>,
  choices: Choices = {},
): Promise<PeoplePlan> {
  const [roll, teachers] = [await rollOf(schoolId), await teachersOf(schoolId)];
  const listedStudents = list.people.filter(({ type }) => type === 'students');
  const students = await planStudents(schoolId, listedStudents, roll, teachers, choices);
  const staff = list.people
    .filter(({ type }) => type === 'teachers')
    .map((listed) => planTeacher(listed, teachers));
  const listedIds = new Set(students.people.map(({ placeId }) => placeId));
  const leavers =
    listedStudents.length === 0
      ? []
      : roll.filter(({ id, state }) => state !== 'requested' && !listedIds.has(id));
  const freed = leavers.filter(({ id, hasSeat }) => hasSeat && choices.removeStudents?.includes(id)).length;
  const held = await seatsOfSchool(schoolId);
  const arrivals = students.people.filter(isArrival);
  const seats = held && { needed: arrivals.length, available: held.total - held.taken + freed };
  for (const arrival of arrivals.slice(0, seats?.available ?? 0)) arrival.getsSeat = true;
  return {
    seats,
    people: [...students.people, ...staff.filter((each) => 'outcome' in each)],
    problems: [...students.problems, ...staff.filter((each) => 'message' in each)],
    warnings: students.warnings,
    leavers: toldApart(leavers.sort(bySurname)),
  };
}

async function planStudents(
  schoolId: number,
  listed: Listed[],
  roll: RollEntry[],
  teachers: ListedTeacher[],
  { nameMatches }: Choices,
): Promise<Omit<PeoplePlan, 'leavers' | 'seats'>> {
  // Matching tells people apart by their member id, so one who is invited by email alone borrows a number that no member has.
  const entries = new Map(roll.map((entry) => [entry.memberId ?? -entry.id, entry]));
  const inSchool = await studentsInSchool(schoolId);
  const asKnown = ([memberId, entry]: [number, RollEntry]): KnownStudent => ({
    ...entry,
    memberId,
    isManaged: entry.isManaged === true,
    classroomName: 'your roll',
  });
  const { students, problems, warnings } = matchStudents(
    listed,
    {
      inSchool,
      inClass: Array.from(entries, asKnown),
      inOwnClasses: inSchool.filter(({ isManaged, memberId }) => isManaged && !entries.has(memberId)),
      addressHolders: await holdersOf(listed.flatMap(({ email }) => email ?? [])),
      invited: [],
      teacherIds: teachers.flatMap(({ memberId, status }) =>
        memberId && status === 'Accepted' ? memberId : [],
      ),
    },
    new Map(nameMatches?.map(({ row, isSame }) => [row, isSame])),
  );
  return {
    problems,
    warnings,
    people: students.map((student) => stepFor(student, entries.get(student.memberId ?? 0))),
  };
}

function stepFor(student: MatchedStudent, entry: RollEntry | undefined): Step {
  const step = { ...student, type: 'students' as const, getsSeat: false, was: null };
  if (!entry) {
    const outcome =
      student.outcome === 'new-account' || student.outcome === 'existing-account'
        ? student.outcome
        : 'invitation';
    return { ...step, outcome, placeId: null, isIn: outcome !== 'invitation' };
  }
  const merged = {
    ...step,
    memberId: entry.memberId,
    placeId: entry.id,
    isIn: entry.state === 'member',
    email: student.email ?? entry.email,
    studentId: student.studentId ?? entry.studentId,
  };
  // A list only fills in a missing year, or last year's file would undo a rollover.
  const gainsYear = entry.year === null && student.year !== undefined;
  if (!gainsYear && detailsOf(merged, true) === detailsOf(entry, true))
    return { ...merged, outcome: 'unchanged' };
  return { ...merged, outcome: 'changed', was: `${detailsOf(entry)}${gainsYear ? ', with no year' : ''}` };
}

function detailsOf(
  person: Pick<Step, 'firstName' | 'surname' | 'email' | 'studentId'>,
  isForComparing = false,
): string {
  const { email, studentId } = person;
  return [
    fullName(person),
    email?.toLowerCase(),
    studentId && (isForComparing ? comparableStudentId(studentId) : studentId),
  ]
    .filter(Boolean)
    .join(', ');
}

/** A list never removes a teacher, or brings back one whom an admin turned away. */
function planTeacher(listed: Listed, teachers: ListedTeacher[]): Step | Note {
  const [row, email] = [listed.row, listed.email?.toLowerCase()];
  if (!email)
    return { row, message: `${fullName(listed)} has no email, which a teacher needs for their invitation.` };
  const known = teachers.filter(
    (teacher) => teacher.listedEmail === email || teacher.email?.toLowerCase() === email,
  );
  const place = known.find(({ status }) => status === 'Accepted') ?? known.find(({ isInvited }) => isInvited);
  if (!place && known.some(({ status }) => status !== 'Pending'))
    return {
      row,
      message: `${fullName(listed)} was declined or removed. Invite them under Teachers to bring them back.`,
    };
  const step = { ...listed, studentId: null, nameMatch: null, getsSeat: false, was: null };
  return {
    ...step,
    outcome: place ? 'unchanged' : 'invitation',
    memberId: place?.memberId ?? null,
    placeId: place?.ID ?? null,
    isIn: place?.status === 'Accepted',
  };
}
