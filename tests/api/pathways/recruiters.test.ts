import { expect, test } from 'vitest';
import { db } from '#server/platform/db/index.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { pathwaysApi } from '#shared/pathways/api.ts';
import { sharedField } from '#shared/pathways/privacy.ts';
import { recruitersApi as api } from '#shared/pathways/recruiters-api.ts';
import { scholarshipsApi } from '#shared/pathways/scholarships-api.ts';
import { auditTrail, demoStaff, newStudent, newTeacher } from '#tests/support/people.ts';
import {
  careerProfile,
  demoRecruiter,
  institutionId,
  newApplicant,
  newRecruiter,
  newSharer,
  physicsResults,
} from '#tests/support/recruiters.ts';
import { oneCreditShort } from '#tests/support/result-sets.ts';
import { enterResults } from '#tests/support/results.ts';
import { changeSettings } from '#tests/support/site.ts';

const request = { institution: 'demo university (FICTIONAL)', jobTitle: 'Adviser' };
const seenBy = async (recruiter, filter = {}) => (await recruiter.call(api.students, filter)).students;

async function optedIn(fields, given = {}) {
  const [recruiter, student] = [await newRecruiter(), await newSharer(given)];
  const id = await institutionId(student, recruiter);
  await student.call(pathwaysApi.share, { id, fields });
  return { recruiter, student, id };
}

test('a recruiter sees nothing until staff approve them, and nothing once removed', async () => {
  const [applicant, staff] = [await newApplicant(), await demoStaff()];
  const { id } = applicant;
  expect(await (await newStudent({ role: 'Recruiter' })).statusOf(api.request, request)).toBe(403);
  expect(await (await newTeacher()).statusOf(api.request, request)).toBe(403);
  expect(await applicant.statusOf(api.request, { ...request, institution: ' ' })).toBe(422);
  expect(await applicant.call(api.request, request)).toMatchObject({ status: 'Pending' });
  for (const call of [api.interest, api.students, api.exportStudents, scholarshipsApi.managed, api.approve])
    expect(await applicant.statusOf(call, { id, ...request })).toBe(403);
  expect((await applicant.fetch('/dashboard')).headers.get('location')).toBe('/recruiter');

  await staff.call(api.approve, { id, ...request });
  expect((await staff.call(api.approvals)).requests).toContainEqual(
    expect.objectContaining({ id, status: 'Accepted', institution: 'Demo University (fictional)' }),
  );
  expect(await seenBy(applicant)).toHaveLength(3);
  expect(await applicant.statusOf(api.request, request)).toBe(409);
  expect(await staff.statusOf(api.approve, { id, ...request })).toBe(409);

  await staff.call(api.refuse, { id });
  expect(await applicant.statusOf(api.students)).toBe(403);
  expect((await auditTrail(id)).map(({ action }) => action).slice(-2)).toEqual([
    'recruiter.accepted',
    'recruiter.removed',
  ]);
});

test('only the chosen institution sees a student, and only the chosen fields, even through filters', async () => {
  const { recruiter, student, id } = await optedIn(['year', 'results']);
  await enterResults(student, `${oneCreditShort} ${physicsResults} 91106A`);
  expect(await seenBy(recruiter, { year: '13', search: 'mere' })).toEqual([
    {
      name: 'Mere Hall',
      sharedAt: expect.any(String),
      year: '13',
      results: expect.stringContaining('University Entrance'),
      email: null,
      school: null,
      region: null,
      interests: null,
    },
  ]);
  expect(await seenBy(await newRecruiter())).toEqual([]);
  const filters = [{ region: 'Otago' }, { studyArea: 'Health' }];
  for (const filter of filters) expect(await seenBy(recruiter, filter)).toEqual([]);
  await student.call(pathwaysApi.share, { id, fields: ['region', 'interests', 'email'] });
  for (const filter of filters)
    expect(await seenBy(recruiter, filter)).toMatchObject([{ email: student.email, results: null }]);
  expect(await student.statusOf(pathwaysApi.share, { id, fields: ['nationalStudentNumber'] })).toBe(422);
  expect(await student.statusOf(pathwaysApi.share, { id: 9999, fields: [] })).toBe(404);
});

test('every view and export is shown to the student, who can withdraw at once', async () => {
  changeSettings({ COLLECT_NSN: true });
  const { recruiter, student, id } = await optedIn(sharedField.options, { firstName: '=SUM(1)' });
  await student.call(profileApi.updateNceaDetails, {
    agree: true,
    day: 1,
    month: 1,
    year: 2005,
    nationalStudentNumber: '123456789',
  });
  await seenBy(recruiter);
  await recruiter.page('/recruiter/students');
  await seenBy(recruiter, { search: 'somebody else' });
  const sheet = String(await recruiter.download(api.exportStudents, { format: 'csv' }));
  expect(sheet).toContain(`'=SUM(1) Hall,${student.email}`);
  expect(sheet).not.toMatch(/123456789|2005-/);

  await student.call(pathwaysApi.withdraw, { id });
  expect(await seenBy(recruiter)).toEqual([]);
  expect((await student.call(pathwaysApi.sharing)).disclosures).toMatchObject([
    { kind: 'exported', times: 1, recruiter: 'Rachel Ong', institution: recruiter.institution },
    { kind: 'viewed', times: 2, fields: sharedField.options },
  ]);
});

test('switching sharing off withdraws from everyone, and switching it on again shares nothing', async () => {
  const { recruiter, student, id } = await optedIn([]);
  await student.call(profileApi.setDataSharing, { dataSharing: false });
  expect(await seenBy(recruiter)).toEqual([]);
  expect(await student.statusOf(pathwaysApi.share, { id, fields: [] })).toBe(403);
  await student.call(profileApi.setDataSharing, { dataSharing: true });
  expect(await seenBy(recruiter)).toEqual([]);
});

test('a student who is under 16, has no birth date or is managed is never listed', async () => {
  const { recruiter, student, id } = await optedIn([]);
  const changes = {
    'too-young': () =>
      student.call(profileApi.updateNceaDetails, {
        agree: true,
        day: 1,
        month: 1,
        year: new Date().getFullYear() - 14,
      }),
    'no-birth-date': () => student.call(profileApi.updateNceaDetails, { agree: false }),
    managed: () =>
      db()
        .updateTable('members')
        .set({ isManaged: true, dataSharing: false, username: `managed${student.id}` })
        .where('id', '=', student.id)
        .execute(),
  };
  for (const [barrier, change] of Object.entries(changes)) {
    await change();
    expect(await student.call(pathwaysApi.sharing)).toMatchObject({ barrier });
    expect(await student.statusOf(pathwaysApi.share, { id, fields: [] })).toBe(403);
    expect(await seenBy(recruiter)).toEqual([]);
  }
});

test('a group is counted only once it has five students', async () => {
  const recruiter = await demoRecruiter();
  for (let count = 1; count <= 5; count++) {
    await (await newStudent()).call(pathwaysApi.saveProfile, careerProfile({ region: 'Nelson' }));
    const { regions } = await recruiter.call(api.interest);
    if (count < 5) expect(regions.map(({ label }) => label)).not.toContain('Nelson');
  }
  await (await newStudent()).call(pathwaysApi.saveProfile, careerProfile({ region: 'Nelson' }));
  expect((await recruiter.call(api.interest)).regions).toContainEqual({ label: 'Nelson', count: 6 });
});

test('a site with PAYWALL=off has no recruiters, but staff still manage scholarships', async () => {
  const { recruiter, student, id } = await optedIn([]);
  changeSettings({ PAYWALL: 'off' });
  for (const call of [api.request, api.interest, api.students, api.exportStudents, scholarshipsApi.managed])
    expect(await recruiter.statusOf(call)).toBe(404);
  expect(await recruiter.page('/recruiter')).toContain('This site has no recruiters');
  expect(await student.statusOf(pathwaysApi.share, { id, fields: [] })).toBe(404);
  expect(await student.page('/pathways')).not.toContain(recruiter.institution);
  expect(await (await demoStaff()).statusOf(scholarshipsApi.managed)).toBe(200);
});
