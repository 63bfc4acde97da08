import { sql } from 'kysely';
import { classesInSchool, type SchoolClassroom } from '#server/domains/classrooms/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid, orNotFound } from '#shared/kit/errors.ts';
import {
  type Department,
  type DepartmentTeachers,
  noDepartment,
  type schoolsApi,
} from '#shared/schools/api.ts';
import type { AtSchool } from './policies.ts';
import { lockSchool } from './settings.ts';
import { acceptedTeachersOf, seenBy } from './teachers/records.ts';

type Actor = Pick<AtSchool, 'member' | 'school'>;
export type PlacedClass = SchoolClassroom & { departmentId: number };

/** `headId` is the head's place at the school, as in every call here. */
export async function departmentsOf(schoolId: number): Promise<Department[]> {
  const teachers = await acceptedTeachersOf(schoolId);
  const rows = await db()
    .selectFrom('departments')
    .selectAll()
    .where('schoolId', '=', schoolId)
    .orderBy(sql`lower(name)`)
    .execute();
  return rows.map(({ id, name, headId }) => {
    const head = teachers.find(({ memberId }) => memberId === headId);
    return { id, name, headId: head?.ID ?? null, headName: head?.name ?? null };
  });
}

export async function departmentsLedBy({ school, isAdmin, headedIds }: AtSchool): Promise<Department[]> {
  return (await departmentsOf(school.id)).filter(({ id }) => isAdmin || headedIds.includes(id));
}

export async function departmentTeachersFor(held: AtSchool): Promise<DepartmentTeachers> {
  const teachers = seenBy(held.member.id, await acceptedTeachersOf(held.school.id));
  const entries = (await departmentsLedBy(held)).map(({ id }) => [
    id,
    { teachers: teachers.filter(({ departmentId }) => departmentId === id) },
  ]);
  return {
    departments: Object.fromEntries(entries) as DepartmentTeachers['departments'],
    currentTeacherIds: teachers.map(({ ID }) => ID),
  };
}

export async function placedClasses(schoolId: number): Promise<PlacedClass[]> {
  const classes = await classesInSchool(schoolId);
  const placed = await db()
    .selectFrom('classDepartments')
    .selectAll()
    .where(
      isAnyOf(
        'classroomId',
        classes.map(({ id }) => id),
      ),
    )
    .execute();
  const departmentIds = new Map(placed.map(({ classroomId, departmentId }) => [classroomId, departmentId]));
  return classes.map((classroom) => ({
    ...classroom,
    departmentId: departmentIds.get(classroom.id) ?? noDepartment,
  }));
}

export async function classesOfDepartment(schoolId: number, id: number): Promise<PlacedClass[]> {
  return (await placedClasses(schoolId)).filter(({ departmentId }) => departmentId === id);
}

export function saveDepartment(
  { member, school }: Actor,
  { departmentId, name, headId, teacherIds }: Omit<ParsedInputOf<typeof schoolsApi.saveDepartment>, 'id'>,
): Promise<{ id: number }> {
  return transaction(async () => {
    await lockSchool(school.id);
    const [teachers, departments] = [await acceptedTeachersOf(school.id), await departmentsOf(school.id)];
    const memberOf = (id: number): number => orNotFound(teachers.find(({ ID }) => ID === id)).memberId;
    teacherIds.forEach(memberOf);
    if (departmentId) orNotFound(departments.find(({ id }) => id === departmentId));
    if (
      departments.some(
        (other) => other.id !== departmentId && other.name.toLowerCase() === name.toLowerCase(),
      )
    )
      throw invalid({ name: 'Your school already has a department with that name.' });
    const row = { name, schoolId: school.id, headId: headId ? memberOf(headId) : null };
    const saving = departmentId
      ? db().updateTable('departments').set(row).where('id', '=', departmentId).returning('id')
      : db().insertInto('departments').values(row).returning('id');
    const { id } = await saving.executeTakeFirstOrThrow();
    await db()
      .updateTable('schoolTeachers')
      .set({ departmentId: null })
      .where('departmentId', '=', id)
      .execute();
    await db()
      .updateTable('schoolTeachers')
      .set({ departmentId: id })
      .where(isAnyOf('id', teacherIds))
      .execute();
    await audit('department.saved', {
      actorId: member.id,
      memberId: row.headId ?? undefined,
      details: { departmentId: id },
    });
    return { id };
  });
}

export function deleteDepartment({ member, school }: Actor, id: number): Promise<void> {
  return transaction(async () => {
    await lockSchool(school.id);
    orNotFound(
      await db()
        .deleteFrom('departments')
        .where('id', '=', id)
        .where('schoolId', '=', school.id)
        .returning('id')
        .executeTakeFirst(),
    );
    await audit('department.deleted', { actorId: member.id, details: { departmentId: id } });
  });
}

export function placeClass(
  { member, school }: Actor,
  classroomId: number,
  departmentId: number,
): Promise<void> {
  return transaction(async () => {
    await lockSchool(school.id);
    orNotFound((await classesInSchool(school.id)).find(({ id }) => id === classroomId));
    orNotFound((await departmentsOf(school.id)).find(({ id }) => id === departmentId));
    await db()
      .insertInto('departmentClasses')
      .values({ classroomId, departmentId })
      .onConflict((clash) => clash.column('classroomId').doUpdateSet({ departmentId }))
      .execute();
    await audit('department.class-placed', { actorId: member.id, details: { departmentId, classroomId } });
  });
}
