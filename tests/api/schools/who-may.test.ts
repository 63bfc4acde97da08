import { beforeAll, expect, test } from 'vitest';
import { commonTestsCall } from '#shared/assessments/common-tests-api.ts';
import { schoolsApi } from '#shared/schools/api.ts';
import { licencesApi } from '#shared/schools/licences-api.ts';
import { rollApi } from '#shared/schools/roll-api.ts';
import { list, newClass } from '#tests/support/classes.ts';
import { newEmail, newTeacher } from '#tests/support/people.ts';
import { ask, newSchool } from './new-school.ts';

const { departments: _own, ...ofSchool } = schoolsApi;
const { join: _join, answerOffer: _offer, ...ofRoll } = rollApi;
const calls = [
  ...Object.values(ofSchool),
  ...Object.values(ofRoll),
  licencesApi.ofSchool,
  licencesApi.askToRenew,
  licencesApi.invoice,
  commonTestsCall,
];
const forHeads: object[] = [
  schoolsApi.overview,
  schoolsApi.export,
  schoolsApi.departmentTeachers,
  commonTestsCall,
];
const named = (endpoints) => endpoints.map((endpoint) => [`${endpoint.method} ${endpoint.path}`, endpoint]);

let ours, theirs, people, ids;

beforeAll(async () => {
  [ours, theirs] = [await newSchool(), await newSchool()];
  const [head, teacher, student, applicant] = [
    await ours.addTeacher(),
    await ours.addTeacher(),
    await ours.addStudent(),
    await newTeacher(),
  ];
  await ask(applicant, ours.id);
  const department = await ours.admin.call(schoolsApi.saveDepartment, {
    id: ours.id,
    name: 'Maths',
    headId: head.placeId,
    teacherIds: [],
  });
  people = { head, teacher, student, applicant };
  ids = {
    teacherId: teacher.placeId,
    teacherIds: [teacher.placeId],
    departmentId: department.id,
    classroomId: (await newClass(teacher)).id,
    importId: await ours.load(['Ana,Fifita']),
    inviteId: (await ours.admin.call(schoolsApi.invite, { id: ours.id, email: newEmail() })).ID,
    studentId: student.entryId,
    studentIds: [student.entryId],
  };
});

function inputFor({ path }, school) {
  const fields = {
    status: 'Removed',
    isAdmin: true,
    action: 'remove',
    format: 'csv',
    type: 'students',
    seats: 1,
    email: newEmail(),
    name: 'A',
    firstName: 'A',
    lastName: 'B',
  };
  const file = /\/(list|submission)$/.test(path) ? list(['Ben,Clarke']) : undefined;
  return {
    ...ids,
    ...fields,
    file,
    schoolId: school.id,
    id: path.startsWith('/classroom-app') ? school.id : school.licenceId,
  };
}

test.each(named(calls))('%s is for this school’s leaders alone', async (_, endpoint) => {
  const statusFor = (caller) => caller.statusOf(endpoint, inputFor(endpoint, ours));
  expect({
    anotherSchoolsAdmin: await statusFor(theirs.admin),
    applicant: await statusFor(people.applicant),
    student: await statusFor(people.student),
    teacher: await statusFor(people.teacher),
    head: await statusFor(people.head),
    staff: await statusFor(ours.staff),
  }).toEqual({
    anotherSchoolsAdmin: 404,
    applicant: 404,
    student: 404,
    teacher: 403,
    head: forHeads.includes(endpoint) ? 200 : 403,
    staff: endpoint === licencesApi.invoice ? 200 : 404,
  });
});

const takesChildId = ({ input }) =>
  Object.keys(input.shape).some(
    (name) => name in { teacherId: 1, departmentId: 1, importId: 1, inviteId: 1, studentIds: 1 },
  );

test.each(named([...calls.filter(takesChildId), rollApi.newSlip]))(
  '%s does not reach another school through the admin’s own',
  async (_, endpoint) => {
    expect(await theirs.admin.statusOf(endpoint, inputFor(endpoint, theirs))).toBe(404);
  },
);

test('the pages show an admin only their own school', async () => {
  for (const url of [
    '/school',
    '/school?tab=students',
    '/school?tab=departments',
    `/school/slips?student=${ids.studentId}`,
  ]) {
    const { status, body } = await theirs.admin.fetch(url);
    expect([status, body.includes(ours.name), body.includes('Fifita')]).toEqual([200, false, false]);
  }
  expect((await people.teacher.fetch('/school')).headers.get('location')).toBe('/school/verification');
  expect(await people.head.page('/school?tab=students')).not.toContain('Fifita');
});
