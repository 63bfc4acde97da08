import type { Domain } from '#server/platform/domain.ts';
import { erasure } from './erasure.ts';
import { insightRoutes, reportPage } from './insights/routes.ts';
import { classroomUpkeepJob } from './lifecycle.ts';
import { memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { rosterRoutes } from './roster-routes.ts';
import { routes } from './routes.ts';
import { taskClockworkJob } from './tasks/clockwork.ts';
import { taskPages, taskRoutes } from './tasks/routes.ts';
import { teacherRoutes } from './teachers/routes.ts';
import { presentRoute, standardTeachingPage } from './teaching.ts';
import { merging } from './merging.ts';

export const classrooms: Domain = {
  name: 'classrooms',
  routes: [...routes, ...rosterRoutes, ...teacherRoutes, ...taskRoutes, ...insightRoutes, presentRoute],
  pages: [...pages, ...taskPages, reportPage, standardTeachingPage],
  jobs: [taskClockworkJob, classroomUpkeepJob],
  memberData,
  erasure,
  merging,
};

export { type ListedStudent, readClassList, repeatFinder } from './class-list/index.ts';
export { studentIdIn } from './class-list/values.ts';
export { studentsInSchool } from './list-candidates.ts';
export { type KnownStudent, type MatchedStudent, matchStudents } from './list-matching.ts';
export {
  addToTeam,
  adoptClasses,
  archiveClasses,
  classesInSchool,
  enrolInClasses,
  joinSchoolClasses,
  leaveSchoolClasses,
  makeSchoolClass,
  type SchoolClassroom,
} from './school-classes.ts';
export { headOf } from './school-records.ts';
export { createClassroom } from './classrooms.ts';
export { saveGroup } from './groups.ts';
export { invitationsQuery } from './invitations.ts';
export { acceptRequest, joinByCode } from './joining.ts';
export { classroomUpkeepJob, setArchived } from './lifecycle.ts';
export { uploadClassList } from './list-upload.ts';
export { otherEditorsOf, tellTeachers } from './news.ts';
export { attendsClass, editsClassroom, viewsClassroom } from './policies.ts';
export { checkStudents, isStudentOf, removeFromRoster, rosterOf, studentIdsOf } from './roster.ts';
export {
  type ClassOfStudent,
  classesOf,
  classesQuery,
  classWithoutTutor,
  keepOnlyClasses,
} from './student-classes.ts';
export { taskClockworkJob } from './tasks/clockwork.ts';
export { setTask } from './tasks/setting.ts';
export { asStudentTask, dueWorkQuery, tasksOfStudent } from './tasks/student-tasks.ts';
export {
  checkEditable,
  describe as describeClassroom,
  editedClassrooms,
  isEditable,
  standardsOf,
  type TaughtClassroom,
  taughtClassroom,
  taughtClassrooms,
} from './taught-classrooms.ts';
export { giveAccess } from './teachers/team.ts';
