import { checkNotSitting } from '#server/domains/access/index.ts';
import { teacher } from '#server/domains/members/index.ts';
import { narrow } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { papersApi as api } from '#shared/assessments/papers-api.ts';
import { printPaper } from '../downloads.ts';
import { seedFor } from '../questions.ts';
import { bankFor, draftFor, saveQuestion } from './bank.ts';
import {
  createPaper,
  deletePaper,
  ownPaper,
  papersOf,
  previewOf,
  savePaper,
  withQuestions,
} from './papers.ts';

/** A student can switch to the teacher's role in the middle of a sitting. */
export const setsPapers = narrow(teacher, checkNotSitting);

export const ownsPaper = narrow(setsPapers, async ({ member }, visit) => ({
  paper: await ownPaper(member.id, pathId(visit)),
}));

export const paperRoutes: Route[] = [
  route(api.list, setsPapers, ({ member }) => papersOf(member.id)),
  route(api.create, setsPapers, ({ member }, wanted) => createPaper(member, wanted)),
  route(api.bank, setsPapers, ({ member }, { standardId }) => bankFor(member, standardId)),
  route(api.draft, setsPapers, ({ member }, { revisionId }) => draftFor(member, revisionId)),
  route(api.saveQuestion, setsPapers, ({ member }, { question, editOf }) =>
    saveQuestion(member, question, editOf),
  ),

  route(api.paper, ownsPaper, ({ paper }) => withQuestions(paper)),
  route(api.save, ownsPaper, ({ member }, changes) => savePaper(member, changes)),
  route(api.delete, ownsPaper, ({ paper }) => deletePaper(paper)),
  route(api.preview, ownsPaper, ({ paper }, { seed }) => previewOf(paper, seed)),
  route(api.print, ownsPaper, async ({ paper }, { seed = 1, withSchedule }) =>
    printPaper({ ...paper, seed: await seedFor(paper.content, seed) }, withSchedule),
  ),
];
