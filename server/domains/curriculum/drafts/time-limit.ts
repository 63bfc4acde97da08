import vm from 'node:vm';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { minute, second } from '#shared/kit/dates.ts';
import { invalid } from '#shared/kit/errors.ts';

const longest = 2 * second;

const overruns = new RateLimit({
  name: 'slow-questions',
  allowed: 5,
  per: 5 * minute,
  message: 'This question keeps taking too long to work out. Make it simpler, and try again in five minutes.',
});

/** An overrun holds up the whole process, so each author gets only a few. */
export function limitedFor<Result>(authorId: number, work: () => Result): Promise<Result> {
  return overruns.guardingGuesses(authorId, async () => withinTimeLimit(work));
}

/**
 * Formulas are bounded by size, but Markdown, TeX and thousands of draws can still add up.
 * `vm` is here only for its timeout, which alone can stop synchronous work. No teacher's text is run as code.
 */
export function withinTimeLimit<Result>(work: () => Result): Result {
  try {
    return vm.runInNewContext('work()', { work }, { timeout: longest }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw invalid({ question: 'This question takes too long to work out. Make it simpler.' });
  }
}
