import { teacher } from '#server/domains/members/index.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { teachersApi as api } from '#shared/classrooms/teachers-api.ts';
import { ownsClassroom, viewsClassroom } from '../policies.ts';
import {
  accessRequestsOf,
  askForAccess,
  declineAccessRequest,
  grantAccessRequest,
} from './access-requests.ts';
import {
  answerTeacherInvitation,
  inviteTeacher,
  resendTeacherInvitation,
  teacherInvitationsOf,
  withdrawTeacherInvitation,
} from './invitations.ts';
import { changeAccess, handOver, removeTeacher, teachersOf } from './team.ts';

export const teacherRoutes: Route[] = [
  route(api.answerInvitation, teacher, ({ member }, answer) => answerTeacherInvitation(member.id, answer)),
  route(api.askForAccess, teacher, ({ member }, wanted) => askForAccess(member.id, wanted)),

  route(api.team, viewsClassroom, async ({ classroom }) => ({
    teachers: await teachersOf(classroom),
    requests: await accessRequestsOf(classroom),
  })),
  route(api.invitations, viewsClassroom, ({ classroom }) => teacherInvitationsOf(classroom)),
  route(api.leave, viewsClassroom, ({ classroom, member }) => removeTeacher(classroom, member.id)),

  route(api.invite, ownsClassroom, ({ classroom, member }, invitation) =>
    inviteTeacher(classroom, member, invitation),
  ),
  route(api.resendInvitation, ownsClassroom, ({ classroom, member }, { teacherId }) =>
    resendTeacherInvitation(classroom, member, teacherId),
  ),
  route(api.withdrawInvitation, ownsClassroom, ({ classroom }, { invitationId }) =>
    withdrawTeacherInvitation(classroom, invitationId),
  ),
  route(api.grantAccess, ownsClassroom, ({ classroom }, { accessId, ...terms }) =>
    grantAccessRequest(classroom, accessId, terms),
  ),
  route(api.declineAccess, ownsClassroom, ({ classroom }, { accessId }) =>
    declineAccessRequest(classroom, accessId),
  ),
  route(api.changeAccess, ownsClassroom, ({ classroom }, { teacherId, ...terms }) =>
    changeAccess(classroom, teacherId, terms),
  ),
  route(api.removeTeacher, ownsClassroom, ({ classroom }, { teacherId }) =>
    removeTeacher(classroom, teacherId),
  ),
  route(api.handOver, ownsClassroom, ({ classroom }, { teacherId }) => handOver(classroom, teacherId)),
];
