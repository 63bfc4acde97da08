import { renewChildPlan } from '#server/domains/billing/index.ts';
import { saveMailPreferences, student } from '#server/domains/members/index.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { familyApi, parentApi } from '#shared/parents/api.ts';
import { cancelCode, linkByCode, makeCode } from './codes.ts';
import { endLink } from './links.ts';
import { familyOf, parentOverviewOf } from './overviews.ts';
import { payForChild } from './paying.ts';
import { consentingStudent, linkedParent, parent, payingParent } from './policies.ts';
import { answerRequest, askToLink } from './requests.ts';

export const routes: Route[] = [
  route(parentApi.overview, parent, ({ member }) => parentOverviewOf(member.id)),
  route(parentApi.link, parent, ({ member }, { code }) => linkByCode(member.id, code)),
  route(parentApi.ask, parent, ({ member }, { email }) => askToLink(member.id, email)),
  route(parentApi.setWeeklyEmail, parent, ({ member }, { isWanted }) =>
    saveMailPreferences(member.id, { progressMail: isWanted }),
  ),
  route(parentApi.unlink, linkedParent, ({ member, child }) =>
    endLink({ parentId: member.id, childId: child.id }, member.id),
  ),
  route(parentApi.checkout, payingParent, ({ member, child }, wanted) => payForChild(member, child, wanted)),
  route(parentApi.setAutoRenew, payingParent, ({ member, child }, { autoRenew }) =>
    renewChildPlan(member.id, child.id, autoRenew),
  ),

  route(familyApi.overview, student, ({ member }) => familyOf(member)),
  route(familyApi.makeCode, consentingStudent, ({ member }) => makeCode(member.id)),
  route(familyApi.cancelCode, student, ({ member }) => cancelCode(member.id)),
  route(familyApi.answer, consentingStudent, ({ member }, { id, isApproved }) =>
    answerRequest({ parentId: id, childId: member.id }, isApproved),
  ),
  route(familyApi.unlink, student, ({ member }, { id }) =>
    endLink({ parentId: id, childId: member.id }, member.id),
  ),
];
