import { standingsOf } from '#server/domains/learning/index.ts';
import { now } from '#server/platform/clock.ts';
import { levelIn, levelNamesOf, nextGradeIn } from '#shared/classrooms/insight-rules.ts';
import { hasLessons, standardLabel, type StandardOutline } from '#shared/curriculum/outline.ts';
import { groupBy, tally } from '#shared/kit/lists.ts';
import type { SkillStandings } from '#shared/learning/standings.ts';
import type { StudentReport } from '#templates/classrooms/reports-page.tsx';
import { rosterOf } from '../roster.ts';
import { assignmentsIn, tasksIn } from '../tasks/completion.ts';
import { standardsOf, type TaughtClassroom } from '../taught-classrooms.ts';

/** Each student's skills and tasks, for printing and for export. */
export async function reportsOf(
  classroom: TaughtClassroom,
  onlyStudentId?: number,
): Promise<StudentReport[]> {
  const roster = (await rosterOf(classroom.id)).filter(({ id }) => id === (onlyStudentId ?? id));
  const standards: [StandardOutline, (memberId: number) => SkillStandings[]][] = [];
  for (const standard of standardsOf(classroom).filter(hasLessons))
    standards.push([
      standard,
      groupBy(
        await standingsOf(
          roster.map(({ id }) => id),
          standard,
        ),
        'memberId',
      ),
    ]);
  const tasks = (await tasksIn(classroom.id)).filter(({ startsAt }) => startsAt <= now());
  const assignmentsOf = groupBy(await assignmentsIn(tasks), 'memberId');

  return roster.map((student) => ({
    ...student,
    standards: standards.map(([standard, standingOf]) => reportOn(standard, standingOf(student.id)[0])),
    tasks: tasks.flatMap(({ id, title }) =>
      assignmentsOf(student.id)
        .filter(({ taskId }) => taskId === id)
        .map((assignment) => ({ ...assignment, id, title, dueAt: new Date(assignment.dueAt) })),
    ),
  }));
}

function reportOn(
  standard: StandardOutline,
  standing: SkillStandings | undefined,
): StudentReport['standards'][number] {
  const levelNames = levelNamesOf(standard);
  return {
    label: standardLabel(standard),
    number: standard.number,
    lastTriedAt: standing ? new Date(standing.lastTriedAt) : null,
    skills: standard.skills.map((skill) => {
      const level = levelIn(skill, standing);
      const gap = standing?.gaps.find(([id]) => id === nextGradeIn(skill, standing)?.id);
      return {
        title: skill.title,
        level,
        levelName: level === null ? null : (levelNames[level] ?? null),
        slip: tally(gap?.[2] ?? [])[0]?.item ?? null,
      };
    }),
  };
}
