import { samples } from '#server/domains/curriculum/index.ts';
import { worthInWords } from '#shared/assessments/results.ts';
import type { AskedQuestion } from '#shared/assessments/sit-api.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { asAsked } from './questions.ts';

/** Public questions as the player asks them. The seed is the one with which the samples are marked. */
export function sampleQuestions(
  pointsByName: Record<string, number>,
): (AskedQuestion & { name: string; points: number })[] {
  return Object.entries(pointsByName).map(([name, points]) => ({
    ...asAsked(variantOf(orNotFound(samples().get(name)).question, 1)),
    name,
    points,
    worth: worthInWords('points', points),
    allowsFiles: false,
  }));
}
