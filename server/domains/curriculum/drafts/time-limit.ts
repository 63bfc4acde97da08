import vm from 'node:vm';
import { second } from '#shared/kit/dates.ts';
import { invalid } from '#shared/kit/errors.ts';

const longest = 2 * second;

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
