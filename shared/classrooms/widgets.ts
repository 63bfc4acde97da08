import * as z from 'zod/mini';
import { seatInfo } from '#shared/access/seats.ts';
import { standardOutline } from '#shared/curriculum/outline.ts';
import { id } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';
import { insights } from './insights-api.ts';
import * as schemas from './schemas.ts';
import { studentTask, taskSummary } from './tasks-api.ts';
import { offeredClass } from './teachers-api.ts';

export const teacherClassroomsWidget = widget('teacher-classrooms', { dashboardInfo: schemas.dashboardInfo });

/** Only the tab that was asked for comes with its data. */
export const classroomAppWidget = widget('classroom-app', {
  classroom: schemas.classroom,
  seats: seatInfo,
  siteUrl: z.string(),
  requests: z.array(schemas.requestedStudent),
  insights: z.optional(insights),
  students: z.optional(z.array(schemas.student)),
  tasks: z.optional(z.array(taskSummary)),
});

export const standardTeachingWidget = widget('standard-teaching-page', {
  standard: standardOutline,
  /** Those that the teacher can change. */
  classrooms: z.array(schemas.classroom),
});

export const teacherInviteWidget = widget('teacher-classroom-invite', {
  invitations: z.array(offeredClass),
  token: z.optional(z.string()),
});

export const studentClassWidget = widget('student-classroom-teaching-page', {
  classroomId: id,
  tasks: z.array(studentTask),
});

export const studentJoinClassWidget = widget('student-join-class', {
  classes: z.array(schemas.studentClass),
  declined: z.array(schemas.declinedRequest),
  invitations: z.array(schemas.receivedInvitation),
  code: z.optional(z.string()),
  invitationToken: z.optional(z.string()),
});

export const printButtonWidget = widget('print-button', {});
