import type { Cell } from '#server/platform/spreadsheets/index.ts';
import { counted } from '#shared/kit/text.ts';
import { fullName } from '#shared/members/names.ts';
import type { PlannedPerson, RollPlan } from '#shared/schools/roll-api.ts';
import { isArrival, outcomeWording } from '#shared/schools/wording.ts';

export const reportHeadings = ['Row', 'Kind', 'Name', 'Student ID', 'Email', 'Outcome', 'Note'];

/** The plan's leavers must be only those who are to be removed. */
export function reportOf({
  people,
  problems,
  warnings,
  leavers,
  classes,
  classLeavers,
  seats,
}: RollPlan): Cell[][] {
  const noteOn = (person: PlannedPerson): string | null =>
    person.was
      ? `Was ${person.was}`
      : seats && person.type === 'students' && isArrival(person) && !person.getsSeat
        ? 'No seat was left'
        : null;
  return [
    ...problems.map(({ row, message }) => [row, null, null, null, null, 'Left out', message]),
    ...warnings.map(({ row, message }) => [row, null, null, null, null, 'Worth a look', message]),
    ...leavers.map(({ name }) => [null, 'Student', name, null, null, 'Taken off the roll', null]),
    ...classLeavers.map(({ name, classroomName }) => [
      null,
      'Student',
      name,
      null,
      null,
      'Taken out of a class',
      classroomName,
    ]),
    ...people.map((person) => [
      person.row,
      person.type === 'students' ? 'Student' : 'Teacher',
      fullName(person),
      person.studentId,
      person.email,
      outcomeWording[person.outcome].words,
      noteOn(person),
    ]),
    ...classes.map(({ name, isNew, arrivals }) => [
      null,
      'Class',
      name,
      null,
      null,
      isNew ? 'New class' : arrivals > 0 ? 'Changed' : 'No change',
      `${counted(arrivals, 'student')} added`,
    ]),
  ];
}
