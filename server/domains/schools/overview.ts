import { taughtClassrooms } from '#server/domains/classrooms/index.ts';
import { type StandardUse, usageByStandard, usageByWeek } from '#server/domains/learning/index.ts';
import { daysLater, startOfWeek } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { type Cell, writeSpreadsheet } from '#server/platform/spreadsheets/index.ts';
import { toLocalTime } from '#shared/kit/dates.ts';
import type { SpreadsheetFormat } from '#shared/kit/files.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import {
  type ClassSummary,
  noDepartment,
  type SchoolOverview,
  weeksInOverview,
} from '#shared/schools/api.ts';
import { departmentsLedBy, type PlacedClass, placedClasses } from './departments.ts';
import type { AtSchool } from './policies.ts';
import { rollOf, seatsOfSchool } from './roll/records.ts';
import { acceptedTeachersOf } from './teachers/records.ts';

type Use = Pick<ClassSummary, 'students' | 'active' | 'secured'>;

const unplaced = { id: noDepartment, name: 'No department', headId: null, headName: null };

/** It holds counts, and never a student's name. */
export async function overviewFor(held: AtSchool): Promise<SchoolOverview> {
  const { school, member, isAdmin, headedIds } = held;
  const classes = (await placedClasses(school.id)).filter(
    ({ departmentId }) => isAdmin || headedIds.includes(departmentId),
  );
  const rollIds = isAdmin
    ? (await rollOf(school.id)).flatMap(({ memberId, state }) =>
        memberId && state === 'member' ? memberId : [],
      )
    : [];
  const studentIds = unique([...rollIds, ...classes.flatMap((each) => each.studentIds)]);
  const mondays = Array.from({ length: weeksInOverview }, (_, index) =>
    daysLater(startOfWeek(now()), 7 * (index + 1 - weeksInOverview)),
  );
  const used = await usageByStandard(studentIds, mondays[0] ?? now());
  const [usageIn, classesIn] = [usageCounter(used), groupBy(classes, 'departmentId')];
  const departments = [
    ...(await departmentsLedBy(held)),
    ...(classesIn(noDepartment).length > 0 ? [unplaced] : []),
  ];
  const [teachers, taught] = [await acceptedTeachersOf(school.id), await taughtClassrooms(member.id)];
  const summarise = (classroom: PlacedClass): ClassSummary => ({
    ...classroom,
    ...usageIn([classroom]),
    teacherId: teachers.find(({ memberId }) => memberId === classroom.ownerId)?.ID ?? null,
    canOpen: headedIds.includes(classroom.departmentId) || taught.some(({ id }) => id === classroom.id),
  });
  const weeks = isAdmin ? await usageByWeek(studentIds, mondays) : [];
  return {
    schoolName: school.name,
    overviewInfo: {
      ...(isAdmin ? totalOf(studentIds, used) : usageIn(classes)),
      weeks: weeks.map((week, index) => ({ ...week, startsAt: mondays[index]?.toISOString() ?? '' })),
      departments: departments.map((department) => ({ ...department, ...usageIn(classesIn(department.id)) })),
    },
    departmentClasses: Object.fromEntries(departments.map(({ id }) => [id, classesIn(id).map(summarise)])),
  };
}

export async function exportOverview(held: AtSchool, format: SpreadsheetFormat): Promise<File> {
  const { overviewInfo: info, departmentClasses } = await overviewFor(held);
  const seats = held.isAdmin ? await seatsOfSchool(held.school.id) : null;
  const figures = ({ students, active, secured }: Use): Cell[] => [students, active, secured];
  const rows: Cell[][] = [
    ['Total', held.school.name, null, null, ...figures(info), seats?.taken ?? null, seats?.total ?? null],
    ...info.departments.flatMap((department) => [
      ['Department', department.name, null, department.headName, ...figures(department)],
      ...(departmentClasses[department.id] ?? []).map((each) => [
        'Class',
        each.name,
        department.name,
        each.teacherName,
        ...figures(each),
      ]),
    ]),
    ...info.weeks.map(({ startsAt, active, secured }) => [
      'Week',
      toLocalTime(startsAt).slice(0, 10),
      null,
      null,
      null,
      active,
      secured,
    ]),
  ];
  const headings = [
    'Kind',
    'Name',
    'Department',
    'Teacher',
    'Students',
    'Active',
    'Skills made secure',
    'Seats taken',
    'Seats',
  ];
  return writeSpreadsheet(
    {
      name: `${held.school.name} overview`,
      headings,
      rows: rows.map((row) => headings.map((_, index) => row[index] ?? null)),
    },
    format,
  );
}

/** A student in two classes of one standard counts once. */
function usageCounter(used: StandardUse[]): (classes: PlacedClass[]) => Use {
  const usageOf = groupBy(used, 'memberId');
  return (classes) =>
    totalOf(
      unique(classes.flatMap(({ studentIds }) => studentIds)),
      unique(
        classes.flatMap(({ studentIds, standardIds }) =>
          studentIds.flatMap(usageOf).filter(({ standardId }) => standardIds.includes(standardId)),
        ),
      ),
    );
}

function totalOf(studentIds: number[], used: StandardUse[]): Use {
  return {
    students: studentIds.length,
    active: unique(used.map(({ memberId }) => memberId)).length,
    secured: used.reduce((sum, { secured }) => sum + secured, 0),
  };
}
