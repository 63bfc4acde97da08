import { readClassList } from '#server/domains/classrooms/index.ts';
import { lockAddresses } from '#server/domains/members/index.ts';
import { transaction } from '#server/platform/db/index.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { minute } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid } from '#shared/kit/errors.ts';
import type { PlannedPerson, rollApi, RollImport, RollPlan } from '#shared/schools/roll-api.ts';
import type { AtSchool } from '../policies.ts';
import { lockSchool } from '../settings.ts';
import { admit } from './admitting.ts';
import { describeClasses, planClasses } from './classes.ts';
import { startImport } from './importing.ts';
import type { Choices, SchoolList } from './list.ts';
import { readOneRoster } from './one-roster.ts';
import { looksLikeOneRoster } from './one-roster-files.ts';
import { planPeople } from './planning.ts';

type Upload = ParsedInputOf<typeof rollApi.check>;

/** Reading a large file holds up the whole server for a moment. */
const listsPerAdmin = new RateLimit({
  name: 'school-lists',
  allowed: 30,
  per: minute,
  message: 'A list can be checked 30 times a minute. Try again shortly.',
});

export async function checkList(held: AtSchool, upload: Upload): Promise<RollPlan> {
  return planOf(held.school.id, await read(held, upload), upload);
}

/** Only someone whom the preview named as missing from the list can be removed by it. */
export async function submitList(held: AtSchool, upload: Upload): Promise<RollImport> {
  const list = await read(held, upload);
  if (list.ambiguity) throw invalid({ columns: list.ambiguity });
  const plan = await planOf(held.school.id, list, upload);
  const [askedIds, askedKeys] = [new Set(upload.removeStudents), new Set(upload.removeFromClasses)];
  const agreed = {
    ...plan,
    leavers: plan.leavers.filter(({ id }) => askedIds.has(id)),
    classLeavers: plan.classLeavers.filter(({ key }) => askedKeys.has(key)),
  };
  const choices = {
    nameMatches: upload.nameMatches,
    removeStudents: agreed.leavers.map(({ id }) => id),
    removeFromClasses: agreed.classLeavers.map(({ key }) => key),
  };
  return startImport(held, upload.file.name, { people: list.people, classes: list.classes, choices }, agreed);
}

export function addOne(
  { member, school }: Pick<AtSchool, 'member' | 'school'>,
  { type, firstName, lastName, email, studentId }: ParsedInputOf<typeof rollApi.addOne>,
): Promise<PlannedPerson> {
  const listed = {
    row: 1,
    type,
    firstName,
    surname: lastName,
    email: email || null,
    studentId: studentId || null,
  };
  return transaction(async () => {
    await lockAddresses();
    await lockSchool(school.id);
    const { people, problems } = await planPeople(school.id, { people: [listed] });
    const [person] = people;
    if (!person)
      throw invalid({
        [problems[0]?.message.includes('student ID') ? 'studentId' : 'email']: problems[0]?.message ?? '',
      });
    await admit(school, people, member.id);
    return person;
  });
}

async function read(
  { member, school }: AtSchool,
  { file, type, columns, orgId }: Upload,
): Promise<SchoolList> {
  await listsPerAdmin.spend(member.id);
  const bytes = Buffer.from(await file.arrayBuffer());
  if (looksLikeOneRoster(bytes)) return readOneRoster(bytes, { orgId, schoolName: school.name });
  const { students, ...list } = await readClassList(bytes, columns, type);
  return { ...list, people: students.map((person) => ({ ...person, type })), classes: [], orgs: [] };
}

async function planOf(schoolId: number, list: SchoolList, choices: Choices): Promise<RollPlan> {
  const plan = await planPeople(schoolId, list, choices);
  const byRow = (name: 'problems' | 'warnings'): RollPlan['problems'] =>
    [...list[name], ...plan[name]].sort((first, second) => first.row - second.row);
  return {
    ...list,
    ...plan,
    ...(await describeClasses(await planClasses(schoolId, list.classes, plan.people))),
    problems: byRow('problems'),
    warnings: byRow('warnings'),
  };
}
