import { spendTime } from '#server/domains/access/index.ts';
import { isTimed, ownsRun, timeOnRun } from '#server/domains/learning/index.ts';
import { verifiedSchoolId } from '#server/domains/members/index.ts';
import { author, editsStandard, standardsFor, studioTabsFor } from '#server/domains/studio/index.ts';
import { hasModel } from '#server/platform/gateways/model.ts';
import { page } from '#server/platform/http/page.ts';
import { narrow } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { queryText } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { standardLabel } from '#shared/curriculum/outline.ts';
import { forbidden } from '#shared/kit/errors.ts';
import { id as anyId } from '#shared/kit/fields.ts';
import { draftingUrl, tutorApi as api } from '#shared/tutor/api.ts';
import { draftingContent } from '#templates/studio/drafting-page.tsx';
import { chatAbout } from './chats.ts';
import { showsDistress } from './distress.ts';
import { draftActivity } from './drafting/drafting.ts';
import { passagesFor } from './passages.ts';
import { askTutor } from './replying.ts';
import { stuckOn } from './stuck.ts';

const draftsInStandard = narrow(editsStandard, async ({ member }) => {
  if (!(await mayDraft(member)))
    throw forbidden('Drafting is for verified teachers. Get verified under School.');
  return {};
});

export const routes: Route[] = [
  route(api.chat, ownsRun, async ({ run }, { position }) => chatAbout(await stuckOn(run, position))),
  route(api.ask, ownsRun, async ({ member, run }, { position, message }) => {
    const stuck = await stuckOn(run, position);
    if (isTimed(run) && !showsDistress(message)) await spendTime(member, timeOnRun(run));
    return askTutor(member, stuck, message);
  }),
  route(api.passages, ownsRun, async ({ member, run }, { position, words }) => {
    const stuck = await stuckOn(run, position);
    if (showsDistress(words)) return { needsSupport: true, passages: [] };
    if (isTimed(run)) await spendTime(member, timeOnRun(run));
    return { needsSupport: false, passages: await passagesFor(stuck, words) };
  }),
  route(api.draft, draftsInStandard, draftActivity),
];

export const draftingPage = page(draftingUrl, author, async ({ member }, visit) => {
  const asked = (name: string): number | undefined => anyId.safeParse(Number(queryText(visit, name))).data;
  const own = (await standardsFor(member)).filter(({ sharedBy }) => sharedBy === null);
  return draftingContent(await studioTabsFor(member), {
    hasModel: hasModel(),
    mayDraft: await mayDraft(member),
    standards: own
      .filter(({ skillCount }) => skillCount > 0)
      .map((standard) => ({ id: standard.id, label: standardLabel(standard) })),
    standardId: asked('standard'),
    skillId: asked('skill'),
  });
});

async function mayDraft({ id, isStaff }: Member): Promise<boolean> {
  return isStaff || (await verifiedSchoolId(id)) !== null;
}
