import { masteryChangesOf, pastAnswers, standingsOf } from '#server/domains/learning/index.ts';
import { daysLater, startOfWeek } from '#server/platform/calendar.ts';
import { now } from '#server/platform/clock.ts';
import {
  levelIn,
  levelNamesOf,
  levelsOverTime,
  whomToCheckOn,
  worthReteaching,
} from '#shared/classrooms/insight-rules.ts';
import type { History, Insights } from '#shared/classrooms/insights-api.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import type { PastAnswer } from '#shared/learning/past-answer.ts';
import { checkStudents, rosterOf, studentIdsOf } from '../roster.ts';
import { standardIn, standardsOf, type TaughtClassroom } from '../taught-classrooms.ts';

const weeksShown = 12;

/** Two queries, however large the class. */
export async function insightsOf(classroom: TaughtClassroom, standardId: number): Promise<Insights> {
  const standard = standardIn(classroom, standardId);
  const roster = await rosterOf(classroom.id);
  const studentIds = roster.map(({ id }) => id);
  const standings = await standingsOf(studentIds, standard);
  const standingOf = new Map(standings.map((standing) => [standing.memberId, standing]));
  return {
    standardId,
    levelNames: levelNamesOf(standard),
    skills: standard.skills,
    students: roster.map(({ id, name }) => ({
      id,
      name,
      levels: standard.skills.map((skill) => levelIn(skill, standingOf.get(id)) ?? '-').join(''),
    })),
    reteach: worthReteaching(standard, standings),
    checkIn: whomToCheckOn(standard, studentIds, standings, now().getTime()),
  };
}

/** Up to twelve weeks, from the first in which anything was answered. */
export async function historyOf(classroom: TaughtClassroom, standardId: number): Promise<History> {
  const standard = standardIn(classroom, standardId);
  const changes = await masteryChangesOf(await studentIdsOf(classroom.id), standard);
  const mondays = Array.from({ length: weeksShown }, (_, index) =>
    daysLater(startOfWeek(now()), 7 * (index + 1 - weeksShown)),
  );
  const counts = levelsOverTime(
    standard,
    changes,
    mondays.map((monday) => daysLater(monday, 7).getTime()),
  );
  const weeks = mondays.map((monday, index) => ({
    startsAt: monday.toISOString(),
    levels: counts[index] ?? [],
  }));
  return { levelNames: levelNamesOf(standard), weeks: weeks.filter(({ levels }) => levels.some(Boolean)) };
}

export async function answersOf(
  classroom: TaughtClassroom,
  studentId: number,
  skillId: number,
): Promise<PastAnswer[]> {
  await checkStudents(classroom.id, [studentId]);
  return pastAnswers(
    studentId,
    orNotFound(
      standardsOf(classroom)
        .flatMap(({ skills }) => skills)
        .find(({ id }) => id === skillId),
    ),
  );
}
