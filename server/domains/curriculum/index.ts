import type { Domain } from '#server/platform/domain.ts';
import { refreshCatalogue } from './catalogue.ts';
import { pages } from './pages.ts';

export const curriculum: Domain = {
  name: 'curriculum',
  routes: [],
  pages,
  refresh: refreshCatalogue,
  files: { table: 'media_parts', key: "'media/' || hash" },
  memberData: [
    { table: 'questions', column: 'authorId', merge: 'move', export: true, erase: 'detach' },
    { table: 'standards', column: 'authorId', merge: 'move', export: true, erase: 'detach' },
  ],
};

export { changingCatalogue } from './authoring/changing.ts';
export { type Lesson, publishedLessons, publishLesson, questionsIn, withFiles } from './authoring/lessons.ts';
export {
  addActivity,
  addCollection,
  addSkill,
  changeSkill,
  type PartTable,
  renameCollection,
  reorderParts,
  retirePart,
} from './authoring/parts.ts';
export {
  addStandard,
  addTopic,
  changeStandard,
  type Home,
  subjectAt,
  standardNumbered,
  type StandardRecord,
  standardRecord,
} from './authoring/standards.ts';
export { catalogue, gradesOf } from './catalogue.ts';
export {
  activityContent,
  type CurrentQuestion,
  currentQuestions,
  questionRevision,
  type Revision,
  variantFor,
} from './content.ts';
export { draftFaults, questionBy } from './drafts/check.ts';
export { draftOf, questionFrom } from './drafts/convert.ts';
export { inPlainWords } from './drafts/plain-words.ts';
export { laidOut } from './drafts/layout.ts';
export { limitedFor, withinTimeLimit } from './drafts/time-limit.ts';
export { importStandards } from './import/standards.ts';
export { asWebVtt, readCaptions } from './library/captions.ts';
export { disagreementWith, promptOf } from './library/blind-solving.ts';
export { bundledQuestions, checkLibrary } from './library/check.ts';
export type { CurriculumFile } from './library/format.ts';
export { bundledCurriculum, type LibrarySkill, parseLibrary } from './library/parse.ts';
export { storeSkills } from './library/store-skills.ts';
export { toYaml, writeSkill } from './library/write.ts';
export { installLibrary } from './library/install.ts';
export { type Sample, samples } from './library/samples.ts';
export {
  type BankQuestion,
  bankQuestionsWith,
  libraryQuestions,
  ownQuestions,
  saveOwnQuestion,
} from './question-bank.ts';
export { slidesOf } from './slides.ts';
export { standardFor, topicsFor, topicsUnder } from './topics.ts';
export { markdown, typeset, typesettingFaults } from './typeset.ts';
export { mediaNameOf } from './media/names.ts';
export { servedFile } from './media/serving.ts';
export { joinParts, missingMedia, openMedia, saveMedia, storeMedia, storePart } from './media/store.ts';
export { sweepMedia } from './media/sweep.ts';
export { playableExtension } from './media/video.ts';
export { newestRevisions } from './revise.ts';
export { isCleanImage, type MediaFile, readImage } from './media/images.ts';
