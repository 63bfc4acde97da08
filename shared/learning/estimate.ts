import type { Grade } from '#shared/curriculum/outline.ts';

const shareNeeded = 0.6;

/**
 * The grade that a practice test points to. A grade needs right answers to 60% of its questions, and every grade
 * below it. As in NCEA, a right answer at a higher grade also counts as evidence for a lower one.
 */
export function estimateGrade(answers: { grade: Grade; isRight: boolean }[]): Grade | undefined {
  const grades = [...new Map(answers.map(({ grade }) => [grade.position, grade])).values()];
  let reached: Grade | undefined;
  for (const grade of grades.sort((first, second) => first.position - second.position)) {
    const asked = answers.filter((answer) => answer.grade.position === grade.position).length;
    const evidence = answers.filter(
      (answer) => answer.isRight && answer.grade.position >= grade.position,
    ).length;
    if (evidence < shareNeeded * asked) break;
    reached = grade;
  }
  return reached;
}

export function estimateInWords(answers: Parameters<typeof estimateGrade>[0]): string {
  const lowest = answers.find(({ grade }) => grade.position === 0)?.grade.name ?? 'Achieved';
  return estimateGrade(answers)?.name ?? `Not yet ${lowest}`;
}
