import { expect, test } from 'vitest';
import { licenceUpkeepJob, verifyByDomainJob } from '#server/domains/schools/index.ts';
import { day } from '#shared/kit/dates.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { schoolsApi } from '#shared/schools/api.ts';
import { licencesApi } from '#shared/schools/licences-api.ts';
import { verificationApi as api } from '#shared/schools/verification-api.ts';
import { newsOf } from '#tests/support/classes.ts';
import { auditTrail, confirmed, newStudent, newTeacher, passTimeFor } from '#tests/support/people.ts';
import { newDomain } from '#tests/support/schools.ts';
import { pdf, picture } from '#tests/support/uploads.ts';
import { ask, newSchool, newStaff, standingOf } from './new-school.ts';

const isVerified = async (teacher) => (await teacher.call(profileApi.roleDetails)).rolesInfo.Teacher.verified;

async function withPhoto(schoolID, more = {}) {
  const teacher = await newTeacher();
  await ask(teacher, schoolID, { registrationNumber: `R${teacher.id}`, ...more });
  await teacher.call(api.addPhoto, { file: await picture() });
  return teacher;
}

async function schoolWithDomain() {
  const [school, domain] = [await newSchool(), newDomain()];
  await school.staff.call(licencesApi.setUpSchool, { schoolID: school.id, staffDomains: domain });
  return { ...school, domain };
}

test('a school’s admin verifies a teacher, who sees each step', async () => {
  const [school, teacher] = [await newSchool(), await newTeacher()];
  expect(await standingOf(teacher)).toMatchObject({
    status: null,
    allSubjects: expect.arrayContaining(['Physics']),
  });
  expect(await ask(teacher, school.id)).toMatchObject({
    status: 'Pending',
    hasAdmin: true,
    school: { name: school.name },
  });
  expect(await isVerified(teacher)).toBe(false);
  expect(await newsOf(school.admin)).toContain('A teacher has asked to join your school');

  const { ID } = await school.placeOf(teacher);
  await school.admin.call(schoolsApi.setStatus, { id: school.id, teacherId: ID, status: 'Accepted' });
  expect(await standingOf(teacher)).toMatchObject({ status: 'Accepted', subjects: ['Physics'] });
  expect(await isVerified(teacher)).toBe(true);
  expect(await auditTrail(teacher.id)).toContainEqual({
    action: 'teacher.verified',
    actorId: school.admin.id,
  });
});

test('an address on the staff domain verifies once it is confirmed, and a subdomain never does', async () => {
  const { id, domain } = await schoolWithDomain();
  const [early, late, pupil] = [
    await confirmed(await newTeacher({ email: `early@${domain}` })),
    await newTeacher({ email: `late@${domain}` }),
    await confirmed(await newTeacher({ email: `pupil@students.${domain}` })),
  ];
  expect((await ask(early, id)).status).toBe('Accepted');
  expect(await ask(late, id)).toMatchObject({ status: 'Pending', staffDomains: [domain] });
  await ask(pupil, id);
  await confirmed(late);
  await verifyByDomainJob.run({});
  expect([await isVerified(late), await isVerified(pupil)]).toEqual([true, false]);
});

test('a removed teacher cannot come back by their school address', async () => {
  const school = await schoolWithDomain();
  const teacher = await confirmed(await newTeacher({ email: `left@${school.domain}` }));
  await ask(teacher, school.id);
  await school.admin.call(schoolsApi.setStatus, {
    id: school.id,
    teacherId: (await school.placeOf(teacher)).ID,
    status: 'Removed',
  });
  expect((await standingOf(teacher)).status).toBe('Removed');
  expect(await ask(teacher, school.id)).toMatchObject({ status: 'Pending', staffDomains: [] });
});

test.each(['gmail.com', 'not a domain', 'college.school.nz, outlook.com'])(
  '%s cannot be a staff domain',
  async (staffDomains) => {
    const { body } = await (await newStaff()).attempt(licencesApi.setUpSchool, { schoolID: 1, staffDomains });
    expect(body.errors).toHaveProperty('staffDomains');
  },
);

test('staff approve a number and photo, and the photo is then gone', async () => {
  const [staff, schoolName] = [await newStaff(), `Unlisted ${newDomain()}`];
  const teacher = await withPhoto(null, { schoolName });
  await ask(await newTeacher(), 1, { registrationNumber: `R${teacher.id}` });
  expect((await staff.call(api.queue)).find(({ id }) => id === teacher.id)).toMatchObject({
    hasPhoto: true,
    sharesNumberWith: 1,
    emails: [{ email: teacher.email, confirmed: false }],
  });
  expect((await staff.download(api.photo, { id: teacher.id })).subarray(0, 2)).toEqual(
    Buffer.from([0xff, 0xd8]),
  );

  await staff.call(api.decide, { id: teacher.id, isApproved: true });
  expect(await standingOf(teacher)).toMatchObject({
    status: 'Accepted',
    hasPhoto: false,
    school: { id: expect.any(Number), name: schoolName },
  });
  expect(await staff.statusOf(api.photo, { id: teacher.id })).toBe(404);
  expect(await staff.statusOf(api.decide, { id: teacher.id, isApproved: false, note: 'Late' })).toBe(404);
});

test('staff decline with a reason, and the teacher can ask again', async () => {
  const [staff, teacher] = [await newStaff(), await withPhoto(1)];
  expect(await staff.statusOf(api.decide, { id: teacher.id, isApproved: false })).toBe(422);
  await staff.call(api.decide, { id: teacher.id, isApproved: false, note: 'The photo is blurred.' });
  expect(await standingOf(teacher)).toMatchObject({
    status: 'Declined',
    hasPhoto: false,
    note: 'The photo is blurred.',
  });
  expect(await ask(teacher, 1)).toMatchObject({ status: 'Pending', note: '' });
});

test('a photo can be taken back, is then no grounds for approval, and is never kept past 90 days', async () => {
  const [first, second] = [await withPhoto(1), await withPhoto(1)];
  expect((await first.call(api.deletePhoto)).hasPhoto).toBe(false);
  expect(await (await newStaff()).statusOf(api.decide, { id: first.id, isApproved: true })).toBe(409);
  await passTimeFor([second], 91 * day);
  await licenceUpkeepJob.run({});
  expect(await standingOf(second)).toMatchObject({ status: 'Pending', hasPhoto: false });
});

test('a request needs a school and known subjects, and a photo must be a picture for a request', async () => {
  const teacher = await newTeacher();
  const errorsOf = async (input) => Object.keys((await teacher.attempt(api.ask, input)).body.errors);
  expect(await errorsOf({ subjects: ['Physics'] })).toEqual(['schoolID']);
  expect(await errorsOf({ schoolID: 1, subjects: [] })).toEqual(['subjects']);
  expect(await errorsOf({ schoolID: 1, subjects: ['Alchemy'] })).toEqual(['subjects']);
  expect(await teacher.statusOf(api.addPhoto, { file: await picture() })).toBe(409);
  await ask(teacher, 1);
  expect(await teacher.statusOf(api.addPhoto, { file: pdf('photo.png') })).toBe(422);
});

test('only staff see the queue and photos, and only a teacher asks', async () => {
  const { id, admin } = await newSchool();
  const teacher = await withPhoto(id);
  for (const caller of [teacher, admin]) {
    for (const endpoint of [api.queue, api.photo, api.decide])
      expect(await caller.statusOf(endpoint, { id: teacher.id, isApproved: true })).toBe(403);
  }
  expect(await (await newStudent()).statusOf(api.ask, { schoolID: id, subjects: ['Physics'] })).toBe(403);
});

test('a teacher who asked before their school was set up joins its requests', async () => {
  const [teacher, name] = [await newTeacher(), `Kōwhai ${newDomain()}`];
  await ask(teacher, undefined, { schoolName: name.replace('ō', 'o') });
  const school = await newSchool({ schoolName: name });
  expect(await school.placeOf(teacher)).toMatchObject({ status: 'Pending' });
  expect(await school.admin.page('/classrooms')).toContain('1 teacher is waiting');
});
