import { errorMessage } from '#server/platform/operator-error.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { typesettingFaults } from '../typeset.ts';
import { questionFaults, textsIn } from './check-question.ts';
import { type LibraryFiles, readFiles } from './files.ts';
import type { LibraryActivity } from './parse-activity.ts';
import type { LibraryQuestion } from './parse-question.ts';
import { parseLibrary } from './parse.ts';
import { parseSample } from './samples.ts';

interface LibraryReport {
  /** Those with lessons. */
  standards: number;
  skills: number;
  questions: number;
  problems: string[];
}

/** `within` limits the slow part, trying each question's variants, to the files whose paths start with it. */
export function checkLibrary(files: LibraryFiles = readFiles(libraryFolder), within = ''): LibraryReport {
  const { skills, problems } = parseLibrary(files);
  const activities = skills.flatMap((skill) =>
    skill.collections.flatMap((collection) => collection.activities),
  );
  const secureQuestions = skills.flatMap((skill) => skill.secureQuestions);
  const sampleFiles = [...files].filter(([file]) => file.startsWith('samples/') && file.startsWith(within));
  return {
    standards: new Set(skills.map((skill) => skill.standardNumber)).size,
    skills: skills.length,
    questions: activities.flatMap((activity) => activity.questions).length + secureQuestions.length,
    problems: [
      ...problems,
      ...activities.filter(({ file }) => file.startsWith(within)).flatMap(activityFaults),
      ...secureQuestions
        .filter(({ file }) => file.startsWith(within))
        .flatMap((question) => faultsIn(question.file, question)),
      ...sampleFiles.flatMap(([file, text]) => sampleFaults(text).map((fault) => `${file}: ${fault}`)),
    ],
  };
}

function activityFaults({ file, markdown, content, questions }: LibraryActivity): string[] {
  return [
    ...textsIn([markdown, content.cards])
      .flatMap(typesettingFaults)
      .map((fault) => `${file}: ${fault}`),
    ...questions.flatMap((question) => faultsIn(file, question)),
  ];
}

function faultsIn(file: string, question: LibraryQuestion): string[] {
  return questionFaults(question).map((fault) => `${file}: ${question.slug}: ${fault}`);
}

function sampleFaults(text: string): string[] {
  try {
    return questionFaults(parseSample(text).question);
  } catch (error) {
    return [errorMessage(error)];
  }
}
