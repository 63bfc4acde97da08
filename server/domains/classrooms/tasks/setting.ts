import { timedAmong } from '#server/domains/access/index.ts';
import { fromLocalTime } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { defaultDueTime, isDone } from '#shared/classrooms/task-rules.ts';
import type { tasksApi, TasksSet } from '#shared/classrooms/tasks-api.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid, orNotFound } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import { groupIn } from '../groups.ts';
import { record } from '../record.ts';
import { checkStudents, lockRoster, studentIdsOf } from '../roster.ts';
import { addStandards } from '../standards.ts';
import { editedClassrooms, standardsOf, type TaughtClassroom } from '../taught-classrooms.ts';
import { assign } from './assignments.ts';
import { assignmentsIn } from './completion.ts';
import { contentsFrom } from './contents.ts';
import { selectTasks, type Task } from './tasks.ts';

type Wanted = Omit<ParsedInputOf<typeof tasksApi.set>, 'id'>;
type Draft = Omit<Task, 'id' | 'classroomId' | 'classroomName' | 'reportedAt'>;

/** Each class gets a task of its own, so that one's due time can move without the other's. */
export function setTask(classroom: TaughtClassroom, wanted: Wanted): Promise<TasksSet> {
  const draft = draftFrom(wanted);
  return transaction(async () => {
    const classrooms = await editedClassrooms(classroom.teacherId, [
      classroom.id,
      ...(wanted.alsoClassroomIds ?? []),
    ]);
    if (classrooms.length > 1 && draft.audience !== 'class')
      throw invalid({ alsoClassroomIds: 'A task for several classes goes to everyone in them.' });
    const made: { taskId: number; studentIds: number[] }[] = [];
    for (const each of classrooms.sort((first, second) => first.id - second.id))
      made.push(await setIn(each, draft, wanted));
    const studentIds = unique(made.flatMap((task) => task.studentIds));
    return {
      taskIds: made.map(({ taskId }) => taskId),
      assigned: studentIds.length,
      timed: (await timedAmong(studentIds)).length,
      dueAt: draft.dueAt.toISOString(),
    };
  });
}

/** It takes one click, so it must be safe to make that click again tomorrow. */
export function setPractice(
  classroom: TaughtClassroom,
  skillId: number,
  studentIds: number[],
): Promise<TasksSet> {
  const skill = orNotFound(
    standardsOf(classroom)
      .flatMap(({ skills }) => skills)
      .find(({ id }) => id === skillId),
  );
  return transaction(async () => {
    await lockRoster(classroom.id);
    const current = await selectTasks()
      .where('classroomId', '=', classroom.id)
      .where('dueAt', '>', now())
      .where('startsAt', '<=', now())
      .execute();
    const alike = current.filter(({ ownLevelSkillIds }) => ownLevelSkillIds.includes(skillId));
    const busyIds = (await assignmentsIn(alike))
      .filter((assignment) => !isDone(assignment))
      .map(({ memberId }) => memberId);
    const freeIds = (await checkStudents(classroom.id, studentIds)).filter((id) => !busyIds.includes(id));
    if (freeIds.length === 0)
      throw conflict(`They already have ${skill.title} to do. See how they are going under Tasks.`);
    return setTask(classroom, {
      title: `Practice: ${skill.title}`,
      skills: [skillId],
      isOwnLevel: true,
      studentIds: freeIds,
    });
  });
}

export function checkTimes({ startsAt, dueAt }: Pick<Task, 'startsAt' | 'dueAt'>): void {
  if (dueAt <= now()) throw invalid({ dueAt: 'Choose a due time that is still to come.' });
  if (dueAt <= startsAt) throw invalid({ dueAt: 'The task must be due after it starts.' });
}

/** A start that has passed is read as now. */
export function startFrom(localTime: string | undefined): Date {
  return new Date(Math.max(now().getTime(), localTime ? fromLocalTime(localTime).getTime() : 0));
}

function draftFrom({ title, note = '', groupId, studentIds, ...wanted }: Wanted): Draft {
  if (groupId && studentIds) throw invalid({ studentIds: 'Choose a group or some students, not both.' });
  const contents = contentsFrom(wanted);
  const startsAt = startFrom(wanted.startsAt);
  const times = { startsAt, dueAt: fromLocalTime(wanted.dueAt ?? defaultDueTime(startsAt)) };
  checkTimes(times);
  return {
    ...contents,
    ...times,
    title: title || contents.title,
    note,
    audience: groupId ? 'group' : studentIds ? 'students' : 'class',
    groupId: groupId ?? null,
    announcedAt: startsAt <= now() ? now() : null,
  };
}

/** A class that lacks one of the task's standards gains it, or its teachers could not see the work. */
async function setIn(
  classroom: TaughtClassroom,
  draft: Draft,
  wanted: Wanted,
): Promise<{ taskId: number; studentIds: number[] }> {
  await lockRoster(classroom.id);
  const studentIds = await audienceOf(classroom.id, wanted);
  const lacking = draft.standardIds.filter((id) => !classroom.standardIds.includes(id));
  if (lacking.length > 0) await addStandards(classroom, lacking);
  const task = await db()
    .insertInto('tasks')
    .values({ ...draft, classroomId: classroom.id })
    .returningAll()
    .executeTakeFirstOrThrow();
  await assign({ ...task, classroomName: classroom.name }, studentIds);
  await record(classroom, 'task-set', { taskId: task.id });
  return { taskId: task.id, studentIds };
}

async function audienceOf(classroomId: number, { groupId, studentIds }: Wanted): Promise<number[]> {
  if (groupId) return (await groupIn(classroomId, groupId)).studentIds;
  return studentIds ? checkStudents(classroomId, studentIds) : studentIdsOf(classroomId);
}
