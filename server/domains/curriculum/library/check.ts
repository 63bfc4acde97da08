import { errorMessage } from '#server/platform/operator-error.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { typesettingFaults } from '../typeset.ts';
import { questionsByName } from './blind-solving.ts';
import { questionFaults, textsIn } from './check-question.ts';
import { type LibraryFiles, readFiles } from './files.ts';
import type { LibraryActivity } from './parse-activity.ts';
import { parseLibrary } from './parse.ts';
import { parseSample } from './samples.ts';

interface LibraryReport {
  /** Those with lessons. */
  standards: number;
  skills: number;
  questions: number;
  problems: string[];
}

interface Extent {
  /** Limits the slow part, trying each question's variants, to the files whose paths start with it. */
  within?: string;
  variantsTried?: number;
}

export function checkLibrary(
  files: LibraryFiles = readFiles(libraryFolder),
  { within = '', variantsTried }: Extent = {},
): LibraryReport {
  const { skills, problems } = parseLibrary(files);
  const activities = skills.flatMap((skill) =>
    skill.collections.flatMap((collection) => collection.activities),
  );
  const questions = [
    ...activities.flatMap(({ file, questions: own }) => own.map((question) => ({ ...question, file }))),
    ...skills.flatMap((skill) => skill.secureQuestions),
  ];
  const isWithin = ({ file }: { file: string }): boolean => file.startsWith(within);
  const sampleFiles = [...files].filter(([file]) => file.startsWith('samples/') && isWithin({ file }));
  return {
    standards: new Set(skills.map((skill) => skill.standardNumber)).size,
    skills: skills.length,
    questions: questions.length,
    problems: [
      ...problems,
      ...activities.filter(isWithin).flatMap(textFaults),
      ...questions
        .filter(isWithin)
        .flatMap((question) =>
          questionFaults(question, variantsTried).map(
            (fault) => `${question.file}: ${question.slug}: ${fault}`,
          ),
        ),
      ...sampleFiles.flatMap(([file, text]) => sampleFaults(text).map((fault) => `${file}: ${fault}`)),
    ],
  };
}

function textFaults({ file, markdown, content }: LibraryActivity): string[] {
  return textsIn([markdown, content.cards, content.schedule])
    .flatMap(typesettingFaults)
    .map((fault) => `${file}: ${fault}`);
}

function sampleFaults(text: string): string[] {
  try {
    return questionFaults(parseSample(text).question);
  } catch (error) {
    return [errorMessage(error)];
  }
}

/** The bundled questions whose names start with `within`. */
export function bundledQuestions(within: string): ReturnType<typeof questionsByName> {
  const files = [...readFiles(libraryFolder)].filter(
    ([file]) => !file.includes('/') || file.startsWith(within.split('/')[0] ?? ''),
  );
  return new Map(
    [...questionsByName(parseLibrary(new Map(files)).skills)].filter(([name]) => name.startsWith(within)),
  );
}
