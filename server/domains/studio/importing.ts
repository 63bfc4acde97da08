import path from 'node:path';
import {
  addCollection,
  changingCatalogue,
  type Lesson,
  questionFrom,
  storeMedia,
  typeset,
} from '#server/domains/curriculum/index.ts';
import { storable } from '#shared/kit/documents.ts';
import { invalid } from '#shared/kit/errors.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { questionType } from '#shared/questions/registry.ts';
import { variantOf } from '#shared/questions/variant.ts';
import { blankDocument, documentLimits, newEntry } from '#shared/studio/activity-fields.ts';
import type { ImportPreview } from '#shared/studio/exchange-api.ts';
import type { FileQuestion } from '#shared/studio/question-files.ts';
import { addFinished } from './adding.ts';
import { lessonFrom } from './documents.ts';
import { checkGrade, partIn, startSkill } from './outlining.ts';
import type { EditedStandard } from './policies.ts';
import { readQuestionFile } from './question-files/index.ts';

interface Batch {
  category: string;
  title: string;
  type: 'quiz' | 'task';
  questions: FileQuestion[];
}

/** So that the editor can still save the whole activity in one form. */
const mostCharacters = 200_000;
const questionsInOneGo = 10;

export async function previewImport(file: File): Promise<ImportPreview> {
  const { format, questions, problems, images } = await readQuestionFile(
    Buffer.from(await file.arrayBuffer()),
  );
  // The preview shows them. They are swept away if the import is not made.
  for (const { name, content } of images) await storeMedia(content, path.extname(name).slice(1));
  const activities = batchesOf(questions, file).map(({ title, questions: own }) => ({
    title,
    questions: own.map(shown),
  }));
  return { format, activities, problems };
}

export async function importQuestions(
  into: EditedStandard,
  { file, gradeId, skillId }: { file: File; gradeId: number; skillId?: number },
): Promise<void> {
  checkGrade(into.tree, gradeId);
  if (skillId) partIn(into.tree, 'skills', skillId);
  const { questions, images } = await readQuestionFile(Buffer.from(await file.arrayBuffer()));
  if (questions.length === 0) throw invalid({ file: 'That file has no questions that can be imported.' });
  for (const { name, content } of images) await storeMedia(content, path.extname(name).slice(1));
  const batches = batchesOf(storable(questions), file);
  await changingCatalogue(async () => {
    for (const category of unique(batches.map((batch) => batch.category))) {
      const home =
        skillId ?? (await startSkill(into.tree, { title: category, summary: '', prerequisites: [] }));
      const collectionId = await addCollection(home, gradeId, skillId ? category : 'Imported questions');
      for (const batch of groupBy(batches, 'category')(category))
        await addFinished(into, collectionId, await lessonOf(batch));
    }
  });
}

/** A quiz for each category, and a written task for its questions that a person marks. */
function batchesOf(questions: FileQuestion[], file: File): Batch[] {
  const batches: (Batch & { characters: number })[] = [];
  for (const entry of questions) {
    const category = titleFrom(entry.category ?? path.parse(file.name).name);
    const type = questionType(entry.question.type).guide ? 'task' : 'quiz';
    const alike = batches.filter((batch) => batch.category === category && batch.type === type);
    const characters = JSON.stringify(entry).length;
    const last = alike.at(-1);
    if (
      last &&
      last.questions.length < documentLimits.questions &&
      last.characters + characters <= mostCharacters
    ) {
      last.questions.push(entry);
      last.characters += characters;
    } else {
      const title = [category, type === 'task' && ': written answers', last && ` (${alike.length + 1})`]
        .filter(Boolean)
        .join('');
      batches.push({ category, title, type, questions: [entry], characters });
    }
  }
  return batches;
}

function titleFrom(name: string): string {
  return (
    Array.from(name.replace(/[\s\p{Cc}]+/gu, ' ').trim())
      .slice(0, 45)
      .join('') || 'Imported questions'
  );
}

function lessonOf({ type, title, questions }: Batch): Promise<Lesson> {
  const asked = type === 'quiz' ? Math.min(questions.length, questionsInOneGo) : questions.length;
  return lessonFrom({
    ...blankDocument(type, title),
    minutes: Math.min(120, asked * (type === 'quiz' ? 1 : 5)),
    ask: asked < questions.length ? asked : 0,
    questions: questions.map(({ question }) => newEntry(question)),
  });
}

function shown({ name, question }: FileQuestion): ImportPreview['activities'][number]['questions'][number] {
  const variant = variantOf(questionFrom(question), 1);
  const { text, options } = variant.prompt as { text?: string; options?: string[] };
  const { answers } = variant.key as { answers?: number[] };
  const answer =
    questionType(variant.type).rightAnswer?.(variant) ??
    answers?.map((number) => options?.[number - 1]).join('; ');
  return {
    name,
    type: variant.type,
    stemHtml: typeset.block([variant.stem, text?.replace(/\[\[\d+\]\]/g, '…')].join('\n\n')),
    answerHtml: answer ? typeset.inline(answer) : null,
  };
}
