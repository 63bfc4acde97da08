import { readFiles } from '#server/domains/curriculum/library/files.ts';
import { parseLibrary } from '#server/domains/curriculum/library/parse.ts';
import { samples } from '#server/domains/curriculum/library/samples.ts';
import { libraryFolder } from '#server/platform/paths.ts';
import type { Question } from '#shared/questions/variant.ts';

/** Every question of the bundled library, samples too, as the database would give it back. */
export function libraryQuestions(): Question[] {
  const inLessons = parseLibrary(readFiles(libraryFolder))
    .skills.flatMap((skill) => skill.collections)
    .flatMap((collection) => collection.activities)
    .flatMap((activity) => activity.questions);
  const all = [...inLessons, ...Array.from(samples().values(), (sample) => sample.question)];
  return all.map(({ type, stem, prompt, key, hints, solution, template }) =>
    JSON.parse(JSON.stringify({ type, stem, prompt, key, hints, solution, template })),
  );
}
