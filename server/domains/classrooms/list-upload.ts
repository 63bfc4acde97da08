import { RateLimit } from '#server/platform/rate-limits.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { classroomsApi } from '#shared/classrooms/api.ts';
import type { ClassListPlan, ClassListResult } from '#shared/classrooms/schemas.ts';
import { minute } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid } from '#shared/kit/errors.ts';
import { bySurname } from '#shared/members/names.ts';
import { admit, arrivalsAmong, whileAdmitting } from './admitting.ts';
import { type ClassList, readClassList, type RowNote } from './class-list/index.ts';
import { findCandidates } from './list-candidates.ts';
import { type MatchedStudent, matchStudents } from './list-matching.ts';
import { checkRoom } from './roster.ts';
import { removeStudents } from './students.ts';
import type { TaughtClassroom } from './taught-classrooms.ts';

type Upload = Omit<ParsedInputOf<typeof classroomsApi.uploadClassList>, 'id'>;
type Plan = ClassListPlan & { students: MatchedStudent[] };

/** Reading a large file holds up the whole server for a moment. */
const listsPerTeacher = new RateLimit({
  name: 'class-lists',
  allowed: 60,
  per: minute,
  message: 'A list can be checked 60 times a minute. Try again shortly.',
});

/** The byte-order mark makes Excel open it as UTF-8, and so keep macrons when it is saved. */
export function blankClassList(): File {
  return new File(['\uFEFFFirst name,Last name,Student ID,Email\r\n'], 'class-list.csv', {
    type: 'text/csv',
  });
}

export async function previewClassList(classroom: TaughtClassroom, upload: Upload): Promise<ClassListPlan> {
  return plan(classroom, await read(classroom, upload), upload);
}

export async function uploadClassList(
  classroom: TaughtClassroom,
  teacher: Member,
  upload: Upload,
): Promise<ClassListResult> {
  const list = await read(classroom, upload);
  if (list.ambiguity) throw invalid({ columns: list.ambiguity });
  return whileAdmitting(classroom, async () => {
    const planned = await plan(classroom, list, upload);
    const leaverIds = chosenLeavers(planned, upload);
    await removeStudents(classroom, leaverIds);
    return { ...planned, ...(await admit(classroom, teacher, planned.students)), removed: leaverIds.length };
  });
}

async function read({ teacherId }: TaughtClassroom, { file, columns }: Upload): Promise<ClassList> {
  await listsPerTeacher.spend(teacherId);
  return readClassList(Buffer.from(await file.arrayBuffer()), columns);
}

async function plan(classroom: TaughtClassroom, list: ClassList, upload: Upload): Promise<Plan> {
  checkRoom(list.students.length);
  const candidates = await findCandidates(classroom, list.students);
  const confirmed = new Map(upload.nameMatches?.map(({ row, isSame }) => [row, isSame]));
  const { students, problems, warnings } = matchStudents(list.students, candidates, confirmed);
  const listedIds = new Set(students.map(({ memberId }) => memberId));
  const leavers = candidates.inClass
    .filter(({ memberId }) => !listedIds.has(memberId))
    .map((known) => ({ ...known, id: known.memberId }))
    .sort(bySurname);
  checkRoom(
    candidates.inClass.length + arrivalsAmong(students).length - chosenLeavers({ leavers }, upload).length,
  );
  return {
    ...list,
    students,
    leavers,
    problems: byRow(list.problems, problems),
    warnings: byRow(list.warnings, warnings),
  };
}

/** Only someone who is missing from the list can be removed by it. */
function chosenLeavers(
  { leavers }: Pick<Plan, 'leavers'>,
  { removeStudents: chosenIds = [] }: Upload,
): number[] {
  return leavers.map(({ id }) => id).filter((id) => chosenIds.includes(id));
}

function byRow(...lists: RowNote[][]): RowNote[] {
  return lists.flat().sort((first, second) => first.row - second.row);
}
