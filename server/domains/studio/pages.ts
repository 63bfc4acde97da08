import { outsideSitting } from '#server/domains/access/index.ts';
import { studentsWhoOpened } from '#server/domains/learning/index.ts';
import { staffMember } from '#server/domains/members/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { queryText } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { id as anyId } from '#shared/kit/fields.ts';
import { decode } from '#shared/kit/form-codec.ts';
import { reportSubject } from '#shared/studio/fixes-api.ts';
import { activitiesIn } from '#shared/studio/tree.ts';
import { fixesUrl, reportUrl, restoreUrl, studioUrl, treeUrl } from '#shared/studio/urls.ts';
import {
  type ActivityInStudio,
  editorPage,
  playerPreviewPage,
  questionPreviewPage,
} from '#templates/studio/activity-pages.tsx';
import { contentErrorPage } from '#templates/studio/content-error-page.tsx';
import { fixesPage, restorePage, studioPage, type StudioTabs, treePage } from '#templates/studio/pages.tsx';
import { draftOf } from './drafts.ts';
import { activitiesEditedBy, countOpenReports, fixesFor } from './fixing/queue.ts';
import { capture } from './fixing/reports.ts';
import { author, type EditedActivity, editsActivity, editsStandard } from './policies.ts';
import { editingOf } from './presence.ts';
import { playableDraft } from './preview.ts';
import { authorOf, standardsFor } from './standards.ts';

export const pages: Page[] = [
  page(studioUrl, author, async ({ member }) =>
    studioPage(await studioTabsFor(member), {
      author: await authorOf(member),
      standards: await standardsFor(member),
    }),
  ),
  page(fixesUrl, author, async ({ member }) =>
    fixesPage(await studioTabsFor(member), await fixesFor(member)),
  ),
  page(restoreUrl, staffMember, async ({ member }) => restorePage(await studioTabsFor(member))),

  page('/studio/standards/:id', editsStandard, async ({ member, tree }) => {
    const liveIds = tree.stage === 'published' ? activitiesIn(tree.skills).map(({ id }) => id) : [];
    return treePage(
      { author: await authorOf(member), tree },
      { students: await studentsWhoOpened(liveIds), others: [] },
    );
  }),

  page('/studio/activities/:id', editsActivity, async (edited) =>
    editorPage(await opened(edited), await editingOf(edited.member, edited.activityId)),
  ),

  page('/studio/activities/:id/preview', editsActivity, async (edited) =>
    playerPreviewPage(await opened(edited), await playableDraft(edited.member, edited.activityId)),
  ),

  page('/studio/activities/:id/questions/:slug', editsActivity, async (edited, visit) => {
    const open = await opened(edited);
    const { slug, question } = orNotFound(
      open.activity.document.questions.find((entry) => entry.slug === visit.request.params.slug),
    );
    return questionPreviewPage(open, slug, {
      question,
      seed: anyId.safeParse(Number(queryText(visit, 'seed'))).data ?? 1,
    });
  }),

  page(reportUrl({}), outsideSitting, async ({ member }, { request }) => {
    const subject = orNotFound(reportSubject.safeParse(decode(reportSubject, { ...request.query })).data);
    const { question, backUrl } = await capture(member, subject);
    return contentErrorPage({ subject, question, backUrl, failedToLoad: false });
  }),
];

export async function studioTabsFor(member: Member): Promise<StudioTabs> {
  const activities = await activitiesEditedBy(member);
  return { isStaff: member.isStaff, openReports: await countOpenReports(activities.map(({ id }) => id)) };
}

async function opened({ standard, skillId, activityId }: EditedActivity): Promise<ActivityInStudio> {
  const activity = {
    ...(await draftOf(activityId)),
    id: activityId,
    isLive: standard.stage === 'published',
    openReports: await countOpenReports([activityId]),
    outlineUrl: treeUrl(standard, skillId),
  };
  return { standard, activity };
}
