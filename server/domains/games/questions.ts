import { randomInt } from 'node:crypto';
import { currentQuestions, questionRevision } from '#server/domains/curriculum/index.ts';
import { inAnyOrder } from '#server/domains/learning/index.ts';
import { activitiesOf, type GradeSubSkillOutline, isPractice } from '#shared/curriculum/outline.ts';
import { largestId } from '#shared/kit/fields.ts';
import { interleaved, inTurn } from '#shared/kit/lists.ts';

export interface Drawn {
  revisionId: number;
  subSkillId: number;
  seed: number;
}

type Candidate = Omit<Drawn, 'seed'> & { hasVariants: boolean; difficulty: number };

/** Those with one answer, which fits a phone and a chart. */
const quickTypes = ['choice', 'multiple-choice', 'number', 'quantity', 'expression', 'text'];

/** Spread evenly over the sub-skills, easiest first. Only a question with random numbers comes up twice. */
export async function drawForGame(subSkills: GradeSubSkillOutline[], length: number): Promise<Drawn[]> {
  const pools = [];
  for (const subSkill of inAnyOrder(subSkills)) pools.push(inAnyOrder(await candidatesIn(subSkill)));
  const once = interleaved(pools);
  const again = inTurn(
    once.filter(({ hasVariants }) => hasVariants),
    length,
  );
  return [...once, ...again]
    .slice(0, length)
    .sort((first, second) => first.difficulty - second.difficulty)
    .map(({ revisionId, subSkillId }) => ({ revisionId, subSkillId, seed: randomInt(largestId) }));
}

export async function candidatesIn(subSkill: GradeSubSkillOutline): Promise<Candidate[]> {
  const practice = activitiesOf(subSkill).filter(isPractice);
  const candidates = [];
  for (const { revisionId } of await currentQuestions(practice.map(({ id }) => id))) {
    const { type, template } = await questionRevision(revisionId);
    if (!quickTypes.includes(type)) continue;
    candidates.push({
      revisionId,
      subSkillId: subSkill.id,
      hasVariants: template !== null,
      difficulty: subSkill.grade.position,
    });
  }
  return candidates;
}
