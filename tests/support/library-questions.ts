import { readFiles } from '#server/domains/curriculum/library/files.ts';
import { type Library, parseLibrary } from '#server/domains/curriculum/library/parse.ts';
import { samples } from '#server/domains/curriculum/library/samples.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import type { Question } from '#shared/questions/variant.ts';

let parsed: Library | undefined;

export const bundledLibrary = () => (parsed ??= parseLibrary(readFiles(libraryFolder)));

/** The library with lessons for 91261 only, which is much quicker to read. */
export function algebraAlone() {
  const files = new Map(
    [...readFiles(libraryFolder)].filter(([file]) => /^(91261|curriculum|samples)/.test(file)),
  );
  return files.set(
    'curriculum.yaml',
    files.get('curriculum.yaml')!.replace(/^ +skills:\s+\[(?!\s*factorising-quadratics)[^\]]*\]\n/gm, ''),
  );
}

/** Every question of the bundled library, samples too, as the database would give it back. */
export function libraryQuestions(): Question[] {
  const inLessons = bundledLibrary()
    .skills.flatMap((skill) => skill.collections)
    .flatMap((collection) => collection.activities)
    .flatMap((activity) => activity.questions);
  const all = [...inLessons, ...Array.from(samples().values(), (sample) => sample.question)];
  return all.map(({ type, stem, prompt, key, hints, solution, template }) =>
    JSON.parse(JSON.stringify({ type, stem, prompt, key, hints, solution, template })),
  );
}
