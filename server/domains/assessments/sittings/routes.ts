import { checkStudents, editsClassroom, viewsClassroom } from '#server/domains/classrooms/index.ts';
import { teacher } from '#server/domains/members/index.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { sittingsApi as api } from '#shared/assessments/sittings-api.ts';
import { ownsPaper } from '../papers/routes.ts';
import { editsSitting, viewsSitting } from '../policies.ts';
import { allowancesIn, setAllowance } from './allowances.ts';
import { liveViewOf } from './live.ts';
import { cancelSitting, reschedule, schedule, scheduleCatchUp } from './scheduling.ts';
import { summariesFor, summariesIn } from './summaries.ts';
import { addTime, messageRoom, reopen, setPaused } from './supervising.ts';

export const sittingRoutes: Route[] = [
  route(api.all, teacher, ({ member }) => summariesFor(member.id)),
  route(api.schedule, ownsPaper, async ({ member, paper }, wanted) => ({
    sittingIds: await schedule(member, paper, wanted),
  })),

  route(api.ofClass, viewsClassroom, async ({ classroom }, { studentID }) => {
    await checkStudents(classroom.id, studentID ? [studentID] : []);
    return summariesIn([classroom], { studentId: studentID });
  }),
  route(api.allowances, viewsClassroom, ({ classroom }) => allowancesIn(classroom.id)),
  route(api.setAllowance, editsClassroom, ({ classroom }, { studentIds, minutesPerHour }) =>
    setAllowance(classroom, studentIds, minutesPerHour),
  ),

  route(api.live, viewsSitting, liveViewOf),
  route(api.catchUp, editsSitting, async (taught, times) => ({
    sittingId: await scheduleCatchUp(taught, times),
  })),
  route(api.reschedule, editsSitting, reschedule),
  route(api.cancel, editsSitting, cancelSitting),
  route(api.addTime, editsSitting, addTime),
  route(api.pause, editsSitting, setPaused),
  route(api.reopen, editsSitting, reopen),
  route(api.message, editsSitting, (taught, { message }) => messageRoom(taught, message)),
];
