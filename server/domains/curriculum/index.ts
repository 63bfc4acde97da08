import type { Domain } from '#server/platform/domain.ts';
import { pages } from './pages.ts';

export const curriculum: Domain = {
  name: 'curriculum',
  routes: [],
  pages,
  memberData: [{ table: 'questions', column: 'authorId', merge: 'move', export: true, erase: 'detach' }],
};

export { catalogue } from './catalogue.ts';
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
export { limitedFor } from './drafts/time-limit.ts';
export { followImports } from './import/follow.ts';
export { importStandards } from './import/standards.ts';
export { checkLibrary } from './library/check.ts';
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
export { markdown, typeset } from './typeset.ts';
