import { createAccount, confirmAddress, createSchool, hashPassword } from '#server/domains/members/index.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { demoAccounts, demoPassword } from '#shared/members/demo.ts';
import type { Role } from '#shared/members/roles.ts';
import { seedBilling } from './billing.ts';
import { seedClasses } from './classes.ts';
import { seedCoaching } from './coaching.ts';
import { seedCredits } from './credits.ts';
import { seedEnrolments } from './enrolments.ts';
import { seedEvents } from './metrics.ts';
import { seedParents } from './parents.ts';
import { seedPathways } from './pathways.ts';
import { seedProfile } from './profile.ts';
import { seedLicence, seedRequests, seedTeachers } from './school.ts';
import { seedStudio } from './studio.ts';
import { seedSupport } from './support.ts';

/** Makes the fictional demo school through the same capabilities as the pages, all or nothing. */
export function seedDemoOnce(): Promise<void> {
  return transaction(async () => {
    await lockUntilCommit('demo');
    const { demoSeeded } = await db().selectFrom('site').select('demoSeeded').executeTakeFirstOrThrow();
    if (demoSeeded) return;
    await seedSchool(await hashPassword(demoPassword));
    await db().updateTable('site').set({ demoSeeded: true }).execute();
  });
}

async function seedSchool(passwordHash: string): Promise<void> {
  async function person(name: string, role: Role, email: string, isStaff = false): Promise<Member> {
    const [firstName = '', lastName = ''] = name.split(' ');
    const id = await createAccount({ firstName, lastName, email, role, passwordHash, isStaff });
    await confirmAddress(id, email);
    return { id, firstName, lastName, primaryRole: role, isManaged: false, isStaff, flags: {} };
  }

  const teacher = await person('Kiri Whitiora', 'Teacher', demoAccounts.teacher.login);
  const schoolAdmin = await person('Alan Prescott', 'Teacher', demoAccounts.schoolAdmin.login);
  const school = { id: await createSchool('Demo College'), name: 'Demo College' };
  await seedTeachers(school, schoolAdmin, teacher);

  const recruiter = await person('Rachel Ong', 'Recruiter', demoAccounts.recruiter.login);
  const parent = await person('Moana Hall', 'Parent', demoAccounts.parent.login);
  const staff = await person('Demo Staff', 'Teacher', demoAccounts.staff.login, true);
  const freeStudent = await person('Finn Baker', 'NCEAStudent', demoAccounts.freeStudent.login);
  const student = await person('Mere Hall', 'NCEAStudent', demoAccounts.student.login);
  await seedEnrolments(student);
  await seedProfile(student, school.id);
  await seedParents(parent, student);
  await seedBilling({ teacher, student, staff });
  await seedClasses({
    teacher,
    colleague: schoolAdmin,
    student,
    newcomer: await person('Priya Nair', 'NCEAStudent', 'newcomer@demo.example'),
  });
  await seedCredits({ teacher, student });
  await seedCoaching(student);
  await seedStudio({ teacher, staff, student });
  await seedLicence(school, schoolAdmin, staff);
  await seedRequests(school, await person('Tom Aldridge', 'Teacher', 'applicant@demo.example'));
  const otherRecruiter = await person('Owen Pryor', 'Recruiter', 'other-recruiter@demo.example');
  await seedPathways({ recruiter, otherRecruiter, staff, student }, school.id);
  await seedSupport(freeStudent.id, parent.id);
  await seedEvents([student.id, freeStudent.id]);
}
