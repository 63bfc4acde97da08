import { openMedia } from '#server/domains/curriculum/index.ts';
import { readRange } from '#server/platform/byte-source.ts';
import { standardLabel } from '#shared/curriculum/outline.ts';
import { safeFileName } from '#shared/kit/files.ts';
import type { ExportFormat, FileProblem, FileQuestion } from '#shared/studio/question-files.ts';
import { activitiesIn, inUse, type SkillNode, type StandardTree } from '#shared/studio/tree.ts';
import { publishedDocuments } from './documents.ts';
import { partIn } from './outlining.ts';
import { writeQuestionFile } from './question-files/index.ts';

const extensions: Record<ExportFormat, string> = { gift: 'gift.txt', 'moodle-xml': 'xml' };

export async function exportQuestions(
  tree: StandardTree,
  { format, skillId }: { format: ExportFormat; skillId?: number },
): Promise<{ file: File; questions: number; problems: FileProblem[] }> {
  if (skillId) partIn(tree, 'skills', skillId);
  const questions: FileQuestion[] = [];
  for (const skill of inUse(tree.skills))
    if (!skillId || skill.id === skillId) questions.push(...(await questionsOf(skill)));
  const { text, problems } = await writeQuestionFile(format, questions, async (name) =>
    readRange(await openMedia(name)),
  );
  return {
    file: new File([text], `${safeFileName(standardLabel(tree))}.${extensions[format]}`),
    questions: questions.length - problems.filter(({ isLeftOut }) => isLeftOut).length,
    problems,
  };
}

async function questionsOf(skill: SkillNode): Promise<FileQuestion[]> {
  const ids = activitiesIn([skill]).map(({ id }) => id);
  const documents = await publishedDocuments(ids);
  return ids
    .flatMap((id) => documents.get(id) ?? [])
    .flatMap(({ title, questions }) =>
      questions.map(({ question }, index) => ({
        name: `${title} ${index + 1}`,
        category: skill.title,
        question,
      })),
    );
}
