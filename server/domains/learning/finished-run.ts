import { orNotFound } from '#shared/kit/errors.ts';
import { countTowardsSecure, finishRun, storeTry } from './answers.ts';
import { asLearner, type Chosen, questionsInRun, type Run, startRun } from './runs.ts';
import type { Try } from './served-question.ts';

/** Records questions that were asked and marked elsewhere as first tries, and returns their run's id. */
export function recordFinishedRun(
  memberId: number,
  kind: Run['kind'],
  answered: (Required<Chosen> & { given: Try })[],
): Promise<number> {
  return asLearner(memberId, async () => {
    const run = await startRun({ memberId, kind }, answered);
    const questions = await questionsInRun(run);
    for (const served of questions) {
      await storeTry(run, served, orNotFound(answered[served.position]).given);
      await countTowardsSecure(run, served);
    }
    await finishRun(run, questions);
    return run.id;
  });
}
