import type { ExportFormat, FileQuestion } from '#shared/studio/question-files.ts';
import type { ReadMedia, WrittenFile } from './export/write.ts';
import type { QuestionFile } from './read.ts';

export { outlineOf } from './outline.ts';
export { questionSheetTemplate } from './sheet/template.ts';
export type { QuestionFile };

// The parsers load on first use, so that they cost nothing when the server starts.
export async function readQuestionFile(bytes: Buffer): Promise<QuestionFile> {
  const { readQuestions } = await import('./read.ts');
  return readQuestions(bytes);
}

export async function writeQuestionFile(
  format: ExportFormat,
  questions: FileQuestion[],
  readMedia: ReadMedia,
): Promise<WrittenFile> {
  const { writeQuestions } = await import('./export/write.ts');
  return writeQuestions(format, questions, readMedia);
}
