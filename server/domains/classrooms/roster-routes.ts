import { student, teacher } from '#server/domains/members/index.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { classroomsApi as api } from '#shared/classrooms/api.ts';
import { rosterApi } from '#shared/classrooms/roster-api.ts';
import { addStudent } from './admitting.ts';
import { deleteGroup, groupsOf, saveGroup } from './groups.ts';
import { answerInvitation, invitationsOf, resendInvitation, withdrawInvitation } from './invitations.ts';
import { acceptRequest, declineRequest, joinByCode, requestsOf } from './joining.ts';
import { blankClassList, previewClassList, uploadClassList } from './list-upload.ts';
import { moveStudents } from './moving.ts';
import { editsClassroom, viewsClassroom } from './policies.ts';
import { removeStudents, resetStudentPassword, studentsOf } from './students.ts';

export const rosterRoutes: Route[] = [
  route(api.classListTemplate, teacher, () => blankClassList()),

  route(api.students, viewsClassroom, ({ classroom }) => studentsOf(classroom)),
  route(api.requests, viewsClassroom, ({ classroom }) => requestsOf(classroom)),
  route(api.invitations, viewsClassroom, ({ classroom }) => invitationsOf(classroom)),
  route(rosterApi.groups, viewsClassroom, ({ classroom }) => groupsOf(classroom.id)),

  route(api.acceptRequest, editsClassroom, ({ classroom }, { studentId }) =>
    acceptRequest(classroom, studentId),
  ),
  route(api.declineRequest, editsClassroom, ({ classroom }, { studentId }) =>
    declineRequest(classroom, studentId),
  ),
  route(api.checkClassList, editsClassroom, ({ classroom }, upload) => previewClassList(classroom, upload)),
  route(api.uploadClassList, editsClassroom, ({ classroom, member }, upload) =>
    uploadClassList(classroom, member, upload),
  ),
  route(rosterApi.addStudent, editsClassroom, ({ classroom, member }, given) =>
    addStudent(classroom, member, given),
  ),
  route(rosterApi.resendInvitation, editsClassroom, ({ classroom, member }, { invitationId }) =>
    resendInvitation(classroom, member, invitationId),
  ),
  route(rosterApi.withdrawInvitation, editsClassroom, async ({ classroom }, { invitationId }) => {
    await withdrawInvitation(classroom, invitationId);
  }),
  route(api.resetStudentPassword, editsClassroom, ({ classroom }, { studentId }) =>
    resetStudentPassword(classroom, studentId),
  ),
  route(rosterApi.removeStudent, editsClassroom, ({ classroom }, { studentId }) =>
    removeStudents(classroom, [studentId]),
  ),
  route(rosterApi.deleteStudent, editsClassroom, ({ classroom }, { studentId }) =>
    removeStudents(classroom, [studentId]),
  ),
  route(rosterApi.moveStudents, editsClassroom, ({ classroom }, move) => moveStudents(classroom, move)),
  route(rosterApi.saveGroup, editsClassroom, ({ classroom }, group) => saveGroup(classroom.id, group)),
  route(rosterApi.deleteGroup, editsClassroom, ({ classroom }, { groupId }) =>
    deleteGroup(classroom.id, groupId),
  ),

  route(api.join, student, ({ member }, { code }) => joinByCode(member.id, code)),
  route(api.answerInvitation, student, ({ member }, answer) => answerInvitation(member.id, answer)),
];
