import { seatsOf } from '#server/domains/access/index.ts';
import { learnerOf } from '#server/domains/learning/index.ts';
import { bannerFrom, failureQuery } from '#server/domains/billing/index.ts';
import { addressesOf, student, teacher, teacherDetails } from '#server/domains/members/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { signedIn } from '#server/platform/http/policy.ts';
import { queryText, type Visit } from '#server/platform/http/visit.ts';
import { absoluteUrl } from '#server/platform/settings.ts';
import type { Classroom } from '#shared/classrooms/schemas.ts';
import type { classroomAppWidget } from '#shared/classrooms/widgets.ts';
import type { PropsOf } from '#shared/kit/widget.ts';
import { classroomUrl } from '#shared/classrooms/urls.ts';
import {
  classroomPage,
  classroomsPage,
  teacherInvitationPage,
} from '#templates/classrooms/classroom-pages.tsx';
import { slipsPage } from '#templates/classrooms/slips-page.tsx';
import { studentClassesPage, studentClassPage } from '#templates/classrooms/student-pages.tsx';
import { insightsOf } from './insights/insights.ts';
import { invitationsQuery } from './invitations.ts';
import { requestsOf } from './joining.ts';
import { dashboardInfo } from './overview.ts';
import { attendsClass, editsClassroom, viewsClassroom } from './policies.ts';
import { schoolRunBy } from './school-records.ts';
import { classesOf, declinedRequestsOf } from './student-classes.ts';
import { slipsToPrint, studentsOf } from './students.ts';
import { taskSummaries } from './tasks/completion.ts';
import { tasksOfStudent } from './tasks/student-tasks.ts';
import { describe, standardsOf, type TaughtClassroom } from './taught-classrooms.ts';
import { classesOfferedTo } from './teachers/invitations.ts';

export const pages: Page[] = [
  page('/classrooms', teacher, async ({ member }) =>
    classroomsPage({
      member,
      addresses: await addressesOf(member.id),
      invitations: await classesOfferedTo(member.id),
      dashboardInfo: await dashboardInfo(member),
      school: await schoolRunBy(member.id),
      isVerified: (await teacherDetails(member.id)).verified,
      failure: bannerFrom(await failureQuery(member.id).execute()),
    }),
  ),

  page('/classrooms/invitation', signedIn, async ({ member }, visit) => {
    const token = queryText(visit, 'token');
    return teacherInvitationPage({
      invitations: await classesOfferedTo(member.id, token),
      token,
      isTeacher: member.primaryRole === 'Teacher',
    });
  }),

  page('/classrooms/:id', viewsClassroom, async ({ classroom }, visit) => {
    const described = describe(classroom);
    return classroomPage({
      classroom: described,
      seats: await seatsOf(classroom),
      siteUrl: absoluteUrl(''),
      requests: classroom.requestCount > 0 ? await requestsOf(classroom) : [],
      ...(await tabData(classroom, described, visit)),
    });
  }),

  page('/classrooms/:id/slips', editsClassroom, async ({ classroom }, visit) => {
    const onlyStudent = queryText(visit, 'student');
    const slips = await slipsToPrint(classroom, onlyStudent === undefined ? undefined : Number(onlyStudent));
    const from = {
      name: classroom.name,
      url: classroomUrl(classroom.id, 'students'),
      section: { id: 'classrooms', label: 'Classes', url: '/classrooms' },
    };
    return slipsPage({ from, slips, address: absoluteUrl('/slip') });
  }),

  page('/classes', student, async ({ member }, visit) => {
    const invitationToken = queryText(visit, 'invitation');
    return studentClassesPage({
      classes: await classesOf(member.id),
      declined: await declinedRequestsOf(member.id),
      invitations: await invitationsQuery(member.id, invitationToken).execute(),
      code: queryText(visit, 'code'),
      invitationToken,
    });
  }),

  page('/classes/:id', attendsClass, async ({ member, attended }) =>
    studentClassPage({
      attended,
      standards: standardsOf(attended),
      tasks: await tasksOfStudent(member.id, attended.id),
      learner: await learnerOf(member.id),
    }),
  ),
];

async function tabData(
  classroom: TaughtClassroom,
  { standardsInfo, activeStandardId }: Classroom,
  visit: Visit,
): Promise<Partial<PropsOf<typeof classroomAppWidget>>> {
  const tab = queryText(visit, 'tab') ?? 'insights';
  if (tab === 'students') return { students: await studentsOf(classroom) };
  if (tab === 'tasks') return { tasks: await taskSummaries(classroom.id) };
  const standardId =
    standardsInfo.find(({ number }) => number === queryText(visit, 'standard'))?.ID ?? activeStandardId;
  return tab === 'insights' && standardId ? { insights: await insightsOf(classroom, standardId) } : {};
}
