import { parse as parseYaml } from 'yaml';
import {
  bundledQuestions,
  checkLibrary,
  disagreementWith,
  promptOf,
  toYaml,
} from '#server/domains/curriculum/index.ts';
import { errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import { isRecord } from '#shared/kit/form-codec.ts';
import { readFile } from './read-file.ts';

export function checkContent(within?: string): void {
  const { problems, ...counts } = checkLibrary(undefined, { within });
  report(problems, counts);
}

export function printPrompts(within: string): void {
  console.log(
    toYaml(
      Object.fromEntries(
        Array.from(bundledQuestions(within), ([name, question]) => [name, promptOf(question)]),
      ),
    ),
  );
}

export async function checkSolved(within: string, file: string): Promise<void> {
  const answers = answersIn((await readFile(file)).toString());
  const questions = [...bundledQuestions(within)];
  const problems = questions.flatMap(([name, question]) => {
    const disagreement = disagreementWith(question, answers[name]);
    return disagreement ? `${name}: ${disagreement}` : [];
  });
  report(problems, { questions: questions.length });
}

function answersIn(text: string): Record<string, unknown> {
  try {
    const answers: unknown = parseYaml(text);
    if (isRecord(answers)) return answers;
    throw new Error('It must give an answer after each question’s name.');
  } catch (error) {
    throw new OperatorError(`That is not a file of answers. ${errorMessage(error).split('\n')[0]}`);
  }
}

function report(problems: string[], counts: object): void {
  for (const problem of problems) console.log(problem);
  console.log(JSON.stringify({ ...counts, problems: problems.length }));
  if (problems.length > 0) process.exitCode = 1;
}
