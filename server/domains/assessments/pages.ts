import { checkNotSitting } from '#server/domains/access/index.ts';
import { describeClassroom, isEditable, taughtClassrooms } from '#server/domains/classrooms/index.ts';
import { topicsFor, catalogue } from '#server/domains/curriculum/index.ts';
import { type Page, page, type PageResult } from '#server/platform/http/page.ts';
import { anyone, signedIn } from '#server/platform/http/policy.ts';
import type { Member } from '#server/platform/sessions.ts';
import { faultIn } from '#shared/assessments/results.ts';
import type { SittingSummary } from '#shared/assessments/sittings-api.ts';
import { assessmentDemoUrl, assessmentsUrl, rehearsalUrl } from '#shared/assessments/urls.ts';
import type { StandardChoices } from '#shared/assessments/widgets.ts';
import { inStudyOrder, standardLabel } from '#shared/curriculum/outline.ts';
import { assessmentDemoPage, rehearsalPage, sitPage } from '#templates/assessments/student-pages.tsx';
import {
  assessmentsPage,
  builderPage,
  livePage,
  markingPage,
  previewPage,
  schedulePage,
} from '#templates/assessments/teacher-pages.tsx';
import { mayOfferFurther } from './marking/internals.ts';
import { overviewOf } from './marking/overview.ts';
import { papersOf, previewOf, withQuestions } from './papers/papers.ts';
import { ownsPaper, setsPapers } from './papers/routes.ts';
import { viewsSitting } from './policies.ts';
import { sittingWithId } from './records.ts';
import { sampleQuestions } from './samples.ts';
import { feedbackOn } from './sitting/feedback.ts';
import { receiptFor, upToDate } from './sitting/handing-in.ts';
import { hasPlace } from './sitting/routes.ts';
import { introTo, type Place } from './sitting/starting.ts';
import { liveViewOf } from './sittings/live.ts';
import { summariesFor } from './sittings/summaries.ts';

export const pages: Page[] = [
  page(assessmentsUrl, setsPapers, async ({ member }) =>
    assessmentsPage({
      papers: await papersOf(member.id),
      sittings: await summariesFor(member.id),
      standards: await standardChoices(member),
    }),
  ),

  page('/papers/:id', ownsPaper, async ({ member, paper }) =>
    builderPage({
      paper: await withQuestions(paper),
      standards: await standardChoices(member, paper.content.standardId),
    }),
  ),

  page('/papers/:id/preview', ownsPaper, async ({ paper }) =>
    previewPage({ paperId: paper.id, preview: await previewOf(paper) }),
  ),

  page('/papers/:id/schedule', ownsPaper, async ({ member, paper }) =>
    schedulePage(paper.title, faultIn(paper.content), {
      paperId: paper.id,
      classrooms: (await taughtClassrooms(member.id)).filter(isEditable).map(describeClassroom),
      internals: paper.content.marking === 'holistic' ? await openToFurther(member) : [],
      exposedQuestions: (await withQuestions(paper)).questions.filter(
        ({ source, isRandomised }) => source === 'practice' && !isRandomised,
      ).length,
    }),
  ),

  page('/sittings/:id', viewsSitting, async (taught) => livePage(await liveViewOf(taught))),

  page('/sittings/:id/marking', viewsSitting, async (taught) => markingPage(await overviewOf(taught))),

  page('/sit/:id', hasPlace, ({ member, place }) => pageFor(member, place)),

  page(rehearsalUrl, signedIn, () =>
    rehearsalPage(sampleQuestions({ choice: 1, expression: 2, drawing: 2, written: 3 })),
  ),

  page(assessmentDemoUrl, anyone, () =>
    assessmentDemoPage(sampleQuestions({ choice: 1, expression: 2, written: 3 })),
  ),
];

async function pageFor(member: Member, place: Place): Promise<PageResult> {
  const { sitting } = place;
  if (!place.script) return sitPage(sitting.title, { intro: await introTo(place) });
  const script = await upToDate(place.script);
  if (!script.handedInAt) return sitPage(sitting.title, { responseId: script.id });
  if (!script.releasedAt) return sitPage(sitting.title, { receipt: await receiptFor(script) });
  checkNotSitting({ member });
  return sitPage(sitting.title, { feedback: await feedbackOn(sitting, script) });
}

/** Those that the teacher's classes study, and then any other with lessons. */
async function standardChoices(teacher: Member, alsoId: number | null = null): Promise<StandardChoices> {
  const taughtIds = (await taughtClassrooms(teacher.id)).flatMap(({ standardIds }) => standardIds);
  return inStudyOrder([...catalogue().libraryStandards, ...(await topicsFor(teacher.id))])
    .filter(({ id, skills }) => skills.length > 0 || taughtIds.includes(id) || id === alsoId)
    .sort((first, second) => Number(taughtIds.includes(second.id)) - Number(taughtIds.includes(first.id)))
    .map((standard) => ({ ...standard, label: standardLabel(standard) }));
}

async function openToFurther(teacher: Member): Promise<SittingSummary[]> {
  const found: SittingSummary[] = [];
  for (const summary of await summariesFor(teacher.id))
    if (summary.canEdit && (await mayOfferFurther(await sittingWithId(summary.id)))) found.push(summary);
  return found;
}
