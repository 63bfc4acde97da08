import fs from 'node:fs';
import path from 'node:path';
import { parse as parseYaml } from 'yaml';
import { errorMessage } from '#server/platform/operator-error.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import { checked } from '#shared/kit/checked.ts';
import type { LibraryFiles } from './files.ts';
import {
  type CurriculumFile,
  curriculumFile,
  secureFile,
  secureFileName,
  skillFile,
  type WrittenStandard,
} from './format.ts';
import { type LibraryActivity, parseActivity } from './parse-activity.ts';
import { type LibraryQuestion, parseQuestion } from './parse-question.ts';

export type SecureQuestion = LibraryQuestion & { file: string; grade: string };

export interface LibrarySkill {
  standardNumber: string;
  slug: string;
  position: number;
  title: string;
  summary: string;
  prerequisites: string[];
  collections: { slug: string; title: string; grade: string; activities: LibraryActivity[] }[];
  secureQuestions: SecureQuestion[];
}

export interface Library {
  curriculum: CurriculumFile | undefined;
  skills: LibrarySkill[];
  problems: string[];
}

interface Reading {
  files: LibraryFiles;
  problems: string[];
}

/** Reads all that it can, and lists what it cannot by file. */
export function parseLibrary(files: LibraryFiles): Library {
  const reading: Reading = { files, problems: [] };
  const [curriculum] = attempt(reading, 'curriculum.yaml', (text) => parseCurriculum(text));
  const standards = curriculum ? standardsIn(curriculum) : [];
  const grades = curriculum?.grades.map((grade) => grade.slug) ?? [];
  const skills = standards.flatMap(({ number, skills: slugs }) =>
    slugs.flatMap((slug, position) =>
      readSkill(reading, `${number}/${slug}`, grades, slugs.slice(0, position)).map((skill) => ({
        ...skill,
        standardNumber: number,
        slug,
        position,
      })),
    ),
  );
  return { curriculum, skills, problems: reading.problems };
}

export function bundledCurriculum(): CurriculumFile {
  return parseCurriculum(fs.readFileSync(path.join(libraryFolder, 'curriculum.yaml'), 'utf8'));
}

function parseCurriculum(text: string): CurriculumFile {
  const curriculum = checked(curriculumFile, parseYaml(text));
  const stray = curriculum.subjects.find(
    (subject) => !curriculum.levels.some(({ slug }) => slug === subject.level),
  );
  if (stray) throw new Error(`There is no level "${stray.level}".`);
  const numbers = standardsIn(curriculum).map(({ number }) => number);
  const repeated = numbers.find((number, index) => numbers.indexOf(number) < index);
  if (repeated) throw new Error(`Standard ${repeated} is listed twice.`);
  return curriculum;
}

function standardsIn({ subjects, universities }: CurriculumFile): WrittenStandard[] {
  return [...subjects, ...universities.flatMap(({ courses }) => courses)].flatMap(
    ({ standards }) => standards,
  );
}

function readSkill(
  reading: Reading,
  folder: string,
  grades: string[],
  earlierSkills: string[],
): Omit<LibrarySkill, 'standardNumber' | 'slug' | 'position'>[] {
  return attempt(reading, `${folder}/skill.yaml`, (text) => {
    const skill = checked(skillFile, parseYaml(text));
    const stray = skill.prerequisites.find((slug) => !earlierSkills.includes(slug));
    if (stray) throw new Error(`The prerequisite "${stray}" is not an earlier skill of this standard.`);
    const collections = skill.collections.map((collection) => {
      if (!grades.includes(collection.grade)) throw new Error(`There is no grade "${collection.grade}".`);
      return {
        ...collection,
        activities: collection.activities.flatMap((name) =>
          attempt(reading, `${folder}/${name}`, () => parseActivity(reading.files, folder, name)),
        ),
      };
    });
    const scheduled = collections.flatMap(({ activities }) =>
      activities.flatMap(({ content }) => content.schedule ?? []),
    );
    const unknown = scheduled.find(({ grade }) => !grades.includes(grade));
    if (unknown) throw new Error(`There is no grade "${unknown.grade}" for a paper's question.`);
    const taught = collections.map(({ grade }) => grade);
    return { ...skill, collections, secureQuestions: readSecureQuestions(reading, folder, taught) };
  });
}

function readSecureQuestions(reading: Reading, folder: string, grades: string[]): SecureQuestion[] {
  const file = `${folder}/${secureFileName}`;
  if (!reading.files.has(file)) return [];
  return attempt(reading, file, (text) =>
    checked(secureFile, parseYaml(text)).map(({ grade, ...written }) => {
      if (!grades.includes(grade))
        throw new Error(`${written.slug}: This skill has no collection at the grade "${grade}".`);
      return { ...parseQuestion(written), slug: written.slug, file, grade };
    }),
  ).flat();
}

function attempt<Parsed>(
  { files, problems }: Reading,
  file: string,
  parse: (text: string) => Parsed,
): Parsed[] {
  try {
    const text = files.get(file);
    if (text === undefined) throw new Error('The file is missing.');
    return [parse(text)];
  } catch (error) {
    problems.push(`${file}: ${errorMessage(error)}`);
    return [];
  }
}
