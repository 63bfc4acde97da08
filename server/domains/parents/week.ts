import { sql } from 'kysely';
import { liveGrantsOf } from '#server/domains/access/index.ts';
import { asStudentAssessments, currentAssessmentsQuery } from '#server/domains/assessments/index.ts';
import { asStudentTask, dueWorkQuery } from '#server/domains/classrooms/index.ts';
import { officialResultsOf } from '#server/domains/credits/index.ts';
import { aucklandDay, daysLater } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import { db } from '#server/platform/db/index.ts';
import { isDone, progressInWords } from '#shared/classrooms/task-rules.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { unique } from '#shared/kit/lists.ts';
import { creditSummary } from '#shared/parents/credit-summary.ts';
import type { Week } from '#shared/parents/schemas.ts';
import { estimateMinutes } from '#shared/parents/study-time.ts';

/** The one source for the parent's page, the child's page and the weekly email. */
export async function weekOf({ id, firstName }: { id: number; firstName: string }): Promise<Week> {
  const since = daysLater(new Date(aucklandDay(now().getTime()).start), -6);
  return {
    firstName,
    days: await daysOf(id, since),
    secured: await securedBy(id, since),
    ...(await classWorkOf(id)),
    credits: creditSummary(await officialResultsOf(id)),
    coveredBy: await coverOf(id),
  };
}

export async function coverOf(childId: number): Promise<Week['coveredBy']> {
  return unique((await liveGrantsOf([childId])).map(({ source }) => source)).sort();
}

async function daysOf(memberId: number, since: Date): Promise<Week['days']> {
  const { rows } = await sql<{ moment: Date }>`
    select moment from (
      select created_at as moment from runs join attempts on run_id = id where member_id = ${memberId}
      union all select started_at from runs where member_id = ${memberId}
      union all select unnest(array[opened_at, completed_at]) from activity_progress where member_id = ${memberId}
    ) as activity where moment >= ${since}`.execute(db());
  return Array.from({ length: 7 }, (_, index) => {
    const [start, end] = [daysLater(since, index), daysLater(since, index + 1)];
    const moments = rows
      .filter(({ moment }) => moment >= start && moment < end)
      .map(({ moment }) => moment.getTime());
    return { startsAt: start.toISOString(), minutes: estimateMinutes(moments) };
  });
}

/** A skill at one grade counts when it first becomes secure, and not again after a slip. Each is named at its highest. */
async function securedBy(memberId: number, since: Date): Promise<Week['secured']> {
  const { rows } = await sql<Week['secured'][number]>`
    select skills.title as skill, standards.title as standard,
      (array_agg(grades.name order by grades.position desc))[1] as grade
    from (select sub_skill_id, min(changed_at) as secured_at from mastery_changes
      where member_id = ${memberId} and is_secure group by 1) as secure
    join sub_skills on sub_skills.id = sub_skill_id
    join grades on grades.id = grade_id
    join skills on skills.id = skill_id
    join standards on standards.id = standard_id
    where secured_at >= ${since} group by skills.id, standards.id order by max(secured_at) desc, skills.id`.execute(
    db(),
  );
  return rows;
}

async function classWorkOf(memberId: number): Promise<Pick<Week, 'due' | 'results'>> {
  const tasks = (await dueWorkQuery(memberId, now()).execute())
    .map(asStudentTask)
    .filter((task) => !isDone(task));
  const assessments = asStudentAssessments(await currentAssessmentsQuery(memberId, now()).execute());
  return {
    due: [
      ...tasks.map((task) => ({
        title: task.title,
        detail: `${task.classroomName} · due ${formatDeadline(task.dueAt)} · ${progressInWords(task)}`,
        isOverdue: task.status === 'overdue',
      })),
      ...assessments
        .filter(({ state }) => state === 'upcoming' || state === 'open' || state === 'sitting')
        .map(({ title, classroomName, detail }) => ({
          title,
          detail: `${classroomName} · assessment · ${detail}`,
          isOverdue: false,
        })),
    ],
    results: assessments.flatMap(({ title, classroomName, result }) =>
      result ? { title, detail: classroomName, result } : [],
    ),
  };
}
