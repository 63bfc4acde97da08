import { setImmediate as nextTurn } from 'node:timers/promises';
import { questionFrom, withinTimeLimit } from '#server/domains/curriculum/index.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import { Refusal } from '#shared/kit/errors.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import { type QuestionVariant, variantOf } from '#shared/questions/variant.ts';
import type { ExportFormat, FileProblem, FileQuestion } from '#shared/studio/question-files.ts';
import { leaveOut, LeftOut, placeOf } from '../entry.ts';
import { categoryPath } from '../moodle/category.ts';
import { cleaned } from '../text/placeholders.ts';
import { gift } from './gift.ts';
import { moodleXml } from './moodle-xml.ts';
import { type FileFormat, outgoingFrom, type ReadMedia } from './outgoing.ts';
import { Writing } from './writing.ts';

export type { ReadMedia };

export interface WrittenFile {
  text: string;
  problems: FileProblem[];
}

const formats: Record<ExportFormat, FileFormat> = { gift, 'moodle-xml': moodleXml };

export async function writeQuestions(
  name: ExportFormat,
  questions: FileQuestion[],
  readMedia: ReadMedia,
): Promise<WrittenFile> {
  const format = formats[name];
  const blocks: string[] = [];
  const problems: FileProblem[] = [];
  let category: string | null = null;
  for (const [index, question] of questions.entries()) {
    await nextTurn();
    const place = placeOf(`Question ${index + 1}`, question.name);
    const { text, messages } = await written(question, format, readMedia);
    problems.push(...messages.map((message) => ({ place, message, isLeftOut: text === null })));
    if (text !== null && question.category !== category) {
      category = question.category;
      blocks.push(format.category(categoryPath(category)));
    }
    const comments = messages.map((message) =>
      format.comment(`${place}${text === null ? ' is left out' : ''}: ${message}`.replace(/\s+/g, ' ')),
    );
    blocks.push([...comments, text ?? ''].join('\n').trim());
  }
  return { text: cleaned(format.file(blocks)), problems };
}

async function written(
  { name, question }: FileQuestion,
  format: FileFormat,
  readMedia: ReadMedia,
): Promise<{ text: string | null; messages: string[] }> {
  const writing = new Writing(format.holdsPictures);
  try {
    if (question.template) writing.note('It has random numbers, and goes out as one fixed version.');
    const outgoing = withinTimeLimit(() => outgoingFrom(firstVariant(question), writing));
    const text = await format.question(name, outgoing, writing, readMedia);
    return { text, messages: [...writing.notes] };
  } catch (error) {
    if (!(error instanceof LeftOut || error instanceof Refusal)) throw error;
    return { text: null, messages: [error.message] };
  }
}

function firstVariant(draft: QuestionDraft): QuestionVariant {
  try {
    return variantOf(questionFrom(draft), 1);
  } catch (error) {
    return leaveOut(`It is unfinished (${errorMessage(error)}).`);
  }
}
