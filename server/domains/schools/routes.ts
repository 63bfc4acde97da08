import { staffMember, teacher } from '#server/domains/members/index.ts';
import { signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { schoolsApi as api } from '#shared/schools/api.ts';
import { verificationApi } from '#shared/schools/verification-api.ts';
import {
  deleteDepartment,
  departmentsOf,
  departmentTeachersFor,
  placeClass,
  saveDepartment,
} from './departments.ts';
import { exportOverview, overviewFor } from './overview.ts';
import { administersSchool, asAdminOf, leadsInSchool } from './policies.ts';
import { answerInvitation, inviteTeacher, resendToTeacher } from './teachers/inviting.ts';
import { setAdmin, setStatus } from './teachers/managing.ts';
import { placeOf, seenBy, teachersOf } from './teachers/records.ts';
import { decide, photoOf, waitingTeachers } from './teachers/staff-queue.ts';
import { addPhoto, askToBeVerified, deletePhoto, standingOf } from './teachers/verifying.ts';

export const routes: Route[] = [
  route(verificationApi.standing, teacher, ({ member }) => standingOf(member.id)),
  route(verificationApi.ask, teacher, ({ member }, form) =>
    askToBeVerified(member.id, form).then(() => standingOf(member.id)),
  ),
  route(verificationApi.addPhoto, teacher, ({ member }, { file }) =>
    addPhoto(member.id, file).then(() => standingOf(member.id)),
  ),
  route(verificationApi.deletePhoto, signedIn, ({ member }) =>
    deletePhoto(member.id).then(() => standingOf(member.id)),
  ),
  route(verificationApi.answerInvitation, signedIn, ({ member }, answer) => answerInvitation(member, answer)),
  route(verificationApi.queue, staffMember, () => waitingTeachers()),
  route(verificationApi.photo, staffMember, ({ member }, { id }) => photoOf(id, member.id)),
  route(verificationApi.decide, staffMember, ({ member }, decision) => decide(member.id, decision)),

  route(api.departments, teacher, async ({ member }) =>
    departmentsOf((await placeOf(member.id))?.schoolId ?? 0),
  ),
  route(api.overview, leadsInSchool, overviewFor),
  route(api.export, leadsInSchool, (held, { format }) => exportOverview(held, format)),
  route(api.departmentTeachers, leadsInSchool, departmentTeachersFor),

  route(api.teachers, administersSchool, async ({ member, school }) => ({
    schoolName: school.name,
    teachers: seenBy(member.id, await teachersOf(school.id)),
  })),
  route(
    api.invite,
    administersSchool,
    async ({ member, school }, { email, firstName = '', lastName: surname = '' }) => {
      const id = await inviteTeacher(school, { email, firstName, surname }, member.id);
      return orNotFound(seenBy(member.id, await teachersOf(school.id)).find(({ ID }) => ID === id));
    },
  ),
  route(api.resendInvitation, signedIn, async ({ member }, { schoolId, teacherId }) =>
    resendToTeacher((await asAdminOf(member, schoolId)).school, teacherId, member.id),
  ),
  route(api.setStatus, administersSchool, async (held, change) => {
    await setStatus(held, change);
    return {
      status:
        (await teachersOf(held.school.id)).find(({ ID }) => ID === change.teacherId)?.status ?? 'Removed',
    };
  }),
  route(api.setAdmin, administersSchool, ({ member, school }, { teacherId, isAdmin }) =>
    setAdmin(school, teacherId, isAdmin, member.id),
  ),
  route(api.saveDepartment, administersSchool, saveDepartment),
  route(api.deleteDepartment, administersSchool, (held, { departmentId }) =>
    deleteDepartment(held, departmentId),
  ),
  route(api.placeClass, administersSchool, (held, { classroomId, departmentId }) =>
    placeClass(held, classroomId, departmentId),
  ),
];
