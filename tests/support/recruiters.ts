import { randomUUID } from 'node:crypto';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import { profileApi } from '#shared/members/profile-api.ts';
import { pathwaysApi } from '#shared/pathways/api.ts';
import { statements } from '#shared/pathways/fit.ts';
import { recruitersApi } from '#shared/pathways/recruiters-api.ts';
import { confirmed, demoStaff, newStudent, signedIn } from './people.ts';

export const demoRecruiter = () => signedIn(demoAccounts.recruiter.login, demoPassword);

/** Enough Level 3 credits for the certificate, beside `oneCreditShort`. */
export const physicsResults = '91523A 91524A 91526A';

export async function newApplicant() {
  return confirmed(await newStudent({ firstName: 'Rachel', lastName: 'Ong', role: 'Recruiter' }));
}

export async function newRecruiter() {
  const recruiter = await newApplicant();
  const institution = `University ${randomUUID()}`;
  await recruiter.call(recruitersApi.request, { institution, jobTitle: 'Adviser' });
  await (await demoStaff()).call(recruitersApi.approve, { id: recruiter.id, institution });
  return Object.assign(recruiter, { institution });
}

export function careerProfile(given = {}) {
  const answers = Object.fromEntries(statements.map(({ name }) => [name, name === 'caring' ? 'Yes' : 'No']));
  return { year: 13, region: 'Otago', career: 'Nurse', subjects: ['Biology'], answers, ...given };
}

/** Old enough to share, with the switch on. */
export async function newSharer(given = {}) {
  const student = await confirmed(await newStudent(given));
  await student.call(profileApi.updateNceaDetails, { agree: true, day: 1, month: 1, year: 2005 });
  await student.call(profileApi.setDataSharing, { dataSharing: true });
  await student.call(pathwaysApi.saveProfile, careerProfile());
  return student;
}

export async function institutionId(student, { institution }) {
  return (await student.call(pathwaysApi.sharing)).institutions.find(({ name }) => name === institution).id;
}
