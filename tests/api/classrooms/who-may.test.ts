import { expect, test } from 'vitest';
import { classrooms } from '#server/domains/classrooms/index.ts';
import { classroomsApi } from '#shared/classrooms/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { classStandardsApi } from '#shared/classrooms/standards-api.ts';
import { tasksApi } from '#shared/classrooms/tasks-api.ts';
import { teachersApi } from '#shared/classrooms/teachers-api.ts';
import { day, toLocalTime } from '#shared/kit/dates.ts';
import { list, newClass, standard } from '#tests/support/classes.ts';
import { confirmed, newEmail, newStudent, newTeacher, newVerifiedTeacher } from '#tests/support/people.ts';

const endpoints = classrooms.routes.map(({ endpoint }) => endpoint);
const aboutOneClass = endpoints.filter(({ path }) => /(classrooms?|add-standard-modal)\/\{id\}/.test(path));
const reads = aboutOneClass.filter(({ method, hasEffect }) => method === 'GET' && !hasEffect);
const forOwners = [
  classroomsApi.archive,
  classroomsApi.remove,
  teachersApi.invite,
  teachersApi.resendInvitation,
  teachersApi.withdrawInvitation,
  teachersApi.grantAccess,
  teachersApi.declineAccess,
  teachersApi.changeAccess,
  teachersApi.removeTeacher,
  teachersApi.handOver,
];
const changes = aboutOneClass.filter(
  (call) => ![...reads, teachersApi.leave, classroomsApi.restore].includes(call),
);

/** A class with one of everything, and input that names it all. */
async function fullClass() {
  const classroom = await newClass(await newVerifiedTeacher());
  const { id, teacher, joinCode } = classroom;
  const classmate = await classroom.admit(await newStudent());
  const [skillId, studentIds, asker] = [standard().skills[0]!.id, [classmate.id], await newTeacher()];
  await classroom.upload([`Ana,Fifita,,${(await confirmed(await newStudent())).email}`]);
  await asker.call(teachersApi.askForAccess, { joinCode });
  const input = {
    id,
    skillId,
    studentIds,
    studentId: classmate.id,
    standardId: standard().id,
    standards: [standard().id],
    skills: [skillId],
    accessId: asker.id,
    taskId: (await teacher.call(tasksApi.set, { id, skills: [skillId] })).taskIds[0],
    groupId: (await teacher.call(rosterApi.saveGroup, { id, name: 'Front row', studentIds })).id,
    teacherId: (await teacher.call(teachersApi.invite, { id, email: newEmail() })).ID,
    invitationId: (await teacher.call(classroomsApi.invitations, { id }))[0].id,
    dueAt: toLocalTime(new Date(Date.now() + 20 * day)),
    name: 'Renamed',
    title: 'Renamed',
    table: 'grades',
    format: 'csv',
    days: 1,
    isArchived: true,
    isJoinOpen: false,
  };
  const snapshot = () => Promise.all(reads.map((call) => teacher.call(call, input)));
  return { ...classroom, classmate, input, snapshot };
}

async function statuses(person, calls, input) {
  const found = new Set();
  for (const call of calls)
    found.add(
      await person.statusOf(
        call,
        'file' in call.input.shape ? { ...input, file: list(['Ben,Clarke']) } : input,
      ),
    );
  return [...found];
}

test('nobody outside a class gets anything from any of its calls or pages, and a viewer changes nothing', async () => {
  const { id, teacher, classmate, input, snapshot, coTeacher } = await fullClass();
  const removed = await coTeacher('editor');
  await teacher.call(teachersApi.removeTeacher, { id, teacherId: removed.id });
  const people = {
    viewer: await coTeacher('viewer'),
    'teacher from elsewhere': await newVerifiedTeacher(),
    'colleague without access': await newVerifiedTeacher(teacher.schoolId),
    'removed co-teacher': removed,
    classmate,
  };
  const before = await snapshot();

  const table = {};
  for (const [name, person] of Object.entries(people)) {
    const pages = ['', '/reports', '/slips'].map(
      async (path) => (await person.fetch(`/classrooms/${id}${path}`)).status,
    );
    table[name] = {
      read: await statuses(person, reads, input),
      change: await statuses(person, changes, input),
      pages: await Promise.all(pages),
    };
    if (name !== 'viewer')
      expect(await statuses(person, [teachersApi.leave, classroomsApi.restore], input)).toEqual([404]);
  }

  const nothing = { read: [404], change: [404], pages: [404, 404, 404] };
  expect(reads.length + changes.length).toBeGreaterThan(50);
  expect(table).toEqual({
    viewer: { read: [200], change: [403], pages: [200, 200, 403] },
    'teacher from elsewhere': nothing,
    'colleague without access': nothing,
    'removed co-teacher': nothing,
    classmate: nothing,
  });
  expect(await snapshot()).toEqual(before);
});

test('a call that names a class in its fields refuses as its own calls do', async () => {
  const { id, coTeacher, classmate } = await fullClass();
  const attempts = async (teacher) => {
    const own = await newClass(teacher);
    return [
      await teacher.statusOf(classStandardsApi.addToClasses, {
        standardID: standard().id,
        classroomIDs: [own.id, id],
      }),
      await teacher.statusOf(tasksApi.set, {
        id: own.id,
        skills: [standard().skills[0]!.id],
        alsoClassroomIds: [id],
      }),
      await teacher.statusOf(classroomsApi.create, { classroomName: 'Copy', copyOf: id }),
      await teacher.statusOf(classStandardsApi.inSubjectArea, {
        id: standard().subjectLevelId,
        classroomID: id,
      }),
      await teacher.statusOf(rosterApi.moveStudents, {
        id: own.id,
        studentIds: [classmate.id],
        toClassroomId: id,
      }),
      await teacher.statusOf(teachersApi.askForAccess, { classroomId: id }),
      (await teacher.call(tasksApi.list, { id: own.id })).length,
    ];
  };

  expect(await attempts(await newVerifiedTeacher())).toEqual([404, 404, 404, 404, 404, 404, 0]);
  expect(await attempts(await coTeacher('viewer'))).toEqual([403, 403, 200, 200, 404, 404, 0]);
});

test('an editor manages students and work, but not teachers or the class itself', async () => {
  const { input, coTeacher } = await fullClass();
  const editor = await coTeacher('editor');

  expect(await statuses(editor, forOwners, input)).toEqual([403]);
  expect(
    await statuses(
      editor,
      changes.filter((call) => !forOwners.includes(call)),
      input,
    ),
  ).not.toContain(403);
});

test("ids from another class find nothing in a teacher's own", async () => {
  const [theirs, mine] = [await fullClass(), await newClass()];
  const withChildId = aboutOneClass.filter(({ path }) =>
    /\{(student|task|group|invitation|access|teacher)Id\}/.test(path),
  );
  const before = await theirs.snapshot();

  const input = { ...theirs.input, id: mine.id, accessType: 'viewer', teacherId: theirs.teacher.id };
  expect(
    await statuses(mine.teacher, [...withChildId, rosterApi.saveGroup, tasksApi.setPractice], input),
  ).toEqual([404]);
  expect(await mine.teacher.statusOf(teachersApi.resendInvitation, { ...theirs.input, id: mine.id })).toBe(
    404,
  );
  expect(
    (await mine.teacher.fetch(`/classrooms/${mine.id}/reports?student=${theirs.classmate.id}`)).status,
  ).toBe(404);
  expect(await theirs.snapshot()).toEqual(before);
});

test('an archived class can be read, and refuses every change to its students and work', async () => {
  const { id, teacher, input } = await fullClass();
  await teacher.call(classroomsApi.archive, { id, isArchived: true });

  expect(await statuses(teacher, reads, input)).toEqual([200]);
  expect(
    await statuses(
      teacher,
      changes.filter((call) => !forOwners.includes(call)),
      input,
    ),
  ).toEqual([409]);
});
