import { readClassList } from '#server/domains/classrooms/index.ts';
import { bundledFacts, readResults } from '#server/domains/credits/index.ts';
import { readOneRoster } from '#server/domains/schools/index.ts';
import { outlineOf, readQuestionFile } from '#server/domains/studio/index.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { awardsFor } from '#shared/credits/awards.ts';
import { checkAnswers } from './check-answers.ts';
import { readFile } from './read-file.ts';

export async function checkClassList(file: string): Promise<void> {
  const { students, problems, warnings, ambiguity } = await readClassList(await readFile(file));
  if (ambiguity && students.length === 0) throw new OperatorError(ambiguity);
  const listed = students.map(({ firstName, surname, email, studentId }) => ({
    firstName,
    surname,
    email,
    studentId,
  }));
  console.log(JSON.stringify({ students: listed, problems, warnings, ambiguity }));
}

export async function checkOneRoster(file: string): Promise<void> {
  const { orgs, people, classes, problems, warnings } = await readOneRoster(await readFile(file));
  console.log(JSON.stringify({ orgs, people, classes, problems, warnings }));
}

export async function checkAnswerTable(file: string): Promise<void> {
  console.log((await checkAnswers(await readFile(file))).join('\n'));
}

export async function checkQuestions(file: string): Promise<void> {
  const { format, questions, problems, images } = await readQuestionFile(await readFile(file));
  console.log(
    JSON.stringify({ format, questions: questions.map(outlineOf), problems, images: images.length }),
  );
}

export async function checkResults(file: string): Promise<void> {
  const { results, problems } = await readResults(await readFile(file), bundledFacts());
  if (results.length === 0)
    throw new OperatorError(
      problems[0] ? `Row ${problems[0].row}: ${problems[0].message}` : 'That file has no results.',
    );
  console.log(JSON.stringify({ ...awardsFor(results), problems }));
}
