import { checkNotSitting } from '#server/domains/access/index.ts';
import { student } from '#server/domains/members/index.ts';
import { type Page, page } from '#server/platform/http/page.ts';
import { narrow } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { coachingApi as api } from '#shared/coaching/api.ts';
import { coachingUrl } from '#shared/credits/urls.ts';
import { coachingPage } from '#templates/coaching/page.tsx';
import { removeExam, saveExam } from './exams.ts';
import { saveGoal } from './goals.ts';
import { coachingFor } from './view.ts';

const coached = narrow(student, checkNotSitting);

export const routes: Route[] = [
  route(api.read, coached, ({ member }) => coachingFor(member.id)),
  route(api.saveGoal, coached, ({ member }, goal) => saveGoal(member.id, goal)),
  route(api.saveExam, coached, ({ member }, { standardId, date }) => saveExam(member.id, standardId, date)),
  route(api.removeExam, coached, ({ member }, { standardId }) => removeExam(member.id, standardId)),
];

export const pages: Page[] = [
  page(coachingUrl, coached, async ({ member }) => coachingPage(await coachingFor(member.id))),
];
