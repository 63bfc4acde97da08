import { parse as parseYaml } from 'yaml';
import type { ActivityOutline } from '#shared/curriculum/outline.ts';
import { checked } from '#shared/kit/checked.ts';
import { questionType } from '#shared/questions/registry.ts';
import type { Question } from '#shared/questions/variant.ts';
import { readCaptions } from './captions.ts';
import type { LibraryFiles } from './files.ts';
import {
  type ActivityContent,
  activityFile,
  notesHeading,
  secureFileName,
  type WrittenActivity,
} from './format.ts';
import { type LibraryQuestion, parseQuestion } from './parse-question.ts';

export interface LibraryActivity extends Omit<ActivityOutline, 'id'> {
  file: string;
  slug: string;
  markdown: string | null;
  content: ActivityContent;
  questions: LibraryQuestion[];
}

/** Gives the path in the library of a file that an activity names, or throws if it is not there. */
type Locate = (name: string) => string;

export function parseActivity(files: LibraryFiles, folder: string, name: string): LibraryActivity {
  const locate: Locate = (other) => {
    if (other === secureFileName) throw new Error('An activity cannot hand out the secure questions.');
    if (!files.has(`${folder}/${other}`)) throw new Error(`There is no file "${other}".`);
    return `${folder}/${other}`;
  };
  const place = { file: `${folder}/${name}`, slug: name.replace(/\.\w+$/, '') };
  const text = files.get(place.file) ?? '';
  if (name.endsWith('.md')) return { ...place, ...parseNotes(text, locate) };

  const written = checked(activityFile, { type: 'quiz', ...parseYaml(text) });
  const questions = ('questions' in written ? written.questions : []).map(
    ({ at: _, grade: __, schedule: ___, ...question }) => ({
      ...parseQuestion(question),
      slug: question.slug,
    }),
  );
  checkQuestionTypes(written.type, questions);
  const { type, title, minutes, text: markdown = null } = written;
  return { ...place, type, title, minutes, markdown, questions, content: contentOf(written, files, locate) };
}

function parseNotes(text: string, locate: Locate): Omit<LibraryActivity, 'file' | 'slug'> {
  const [, frontMatter, markdown] = /^---\n(.*?)\n---\n(.*)$/s.exec(text) ?? [];
  if (frontMatter === undefined || !markdown?.trim())
    throw new Error('Notes need front matter between --- lines, then text.');
  const { attachments, ...heading } = checked(notesHeading, parseYaml(frontMatter));
  const content = { attachments: attachments.map(({ title, file }) => ({ title, path: locate(file) })) };
  return { ...heading, type: 'resource', markdown, content, questions: [] };
}

function contentOf(written: WrittenActivity, files: LibraryFiles, locate: Locate): ActivityContent {
  switch (written.type) {
    case 'quiz':
      return { ask: written.ask };
    case 'paper':
      return { schedule: written.questions.map(({ grade, schedule }) => ({ grade, evidence: schedule })) };
    case 'flashcards':
      return { cards: written.cards };
    case 'generic':
      return { link: { url: written.url, isEmbedded: written.embed } };
    case 'video': {
      const captionsPath = locate(written.captions);
      const transcript = readCaptions(files.get(captionsPath) ?? '');
      return {
        video: {
          path: locate(written.video),
          captionsPath,
          transcript,
          checkpoints: written.questions.map(({ at }) => at),
        },
      };
    }
    default:
      return {};
  }
}

/** Quizzes and single questions supply reviews, checks and tests, so the server has to be able to mark them. */
function checkQuestionTypes(type: ActivityOutline['type'], questions: Question[]): void {
  if (type === 'paper') return;
  const types = questions.map((question) => question.type);
  if (type === 'matching' && types.some((name) => name !== 'matching'))
    throw new Error('A matching activity holds only matching questions.');
  const misplaced = types.find((name) => Boolean(questionType(name).guide) !== (type === 'task'));
  if (misplaced)
    throw new Error(
      `A ${misplaced} question cannot be in a ${type}. Tasks hold the questions that a person marks, and only those.`,
    );
}
