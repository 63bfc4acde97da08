import { activityPage } from '#server/domains/learning/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { tasksApi as api } from '#shared/classrooms/tasks-api.ts';
import { taskActivityUrl, taskUrl } from '#shared/classrooms/urls.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { taskPage } from '#templates/classrooms/task-page.tsx';
import { attendsClass, editsClassroom, viewsClassroom } from '../policies.ts';
import { changeTask, deleteTask, extendTask, moveTask } from './changing.ts';
import { taskDetail, taskSummaries } from './completion.ts';
import { setPractice, setTask } from './setting.ts';
import { openTask, tasksOfStudent } from './student-tasks.ts';

export const taskRoutes: Route[] = [
  route(api.list, viewsClassroom, ({ classroom }) => taskSummaries(classroom.id)),
  route(api.detail, viewsClassroom, ({ classroom }, { taskId }) => taskDetail(classroom.id, taskId)),

  route(api.set, editsClassroom, ({ classroom }, wanted) => setTask(classroom, wanted)),
  route(api.setPractice, editsClassroom, ({ classroom }, { skillId, studentIds }) =>
    setPractice(classroom, skillId, studentIds),
  ),
  route(api.change, editsClassroom, ({ classroom }, changes) => changeTask(classroom, changes)),
  route(api.move, editsClassroom, ({ classroom }, { taskId, days }) => moveTask(classroom, taskId, days)),
  route(api.extend, editsClassroom, ({ classroom }, extension) => extendTask(classroom, extension)),
  route(api.delete, editsClassroom, ({ classroom }, { taskId }) => deleteTask(classroom, taskId)),

  route(api.ofStudent, attendsClass, ({ member, attended }) => tasksOfStudent(member.id, attended.id)),
];

const owesTask = narrow(signedIn, async ({ member }, visit) => ({
  task: await openTask(member.id, pathId(visit)),
}));

export const taskPages: Page[] = [
  page('/tasks/:id', owesTask, ({ task }) => taskPage(task)),

  page('/tasks/:id/activities/:activityId', owesTask, ({ member, task }, visit) => {
    const index = task.activities.findIndex(({ id }) => id === pathId(visit, 'activityId'));
    const place = orNotFound(catalogue().placesByActivityId.get(task.activities[index]?.id ?? 0));
    const following = task.activities.slice(index + 1).find(({ isDone }) => !isDone);
    const next = following
      ? { title: following.title, url: taskActivityUrl(task, following) }
      : { title: 'Back to the task', url: taskUrl(task) };
    return activityPage(member, place, { title: task.title, url: taskUrl(task), next, since: task.startsAt });
  }),
];
