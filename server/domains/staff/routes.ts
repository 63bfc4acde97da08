import { setSuspended, staffMember } from '#server/domains/members/index.ts';
import { anyone } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { staffApi as api } from '#shared/staff/api.ts';
import { bannerApi } from '#shared/staff/banner.ts';
import { metricsApi } from '#shared/staff/metrics-api.ts';
import { clearBanner, setBanner } from './banner.ts';
import { retry, stuckJobs } from './jobs.ts';
import { allCharts, chartAsCsv } from './metrics/charts.ts';
import { creditsFunnel, registrationFunnel } from './metrics/funnels.ts';
import { periodOf } from './metrics/period.ts';
import { answerMessage, leaveMessage, recentMessages } from './support.ts';

export const routes: Route[] = [
  route(api.contact, anyone, (_, message, visit) => leaveMessage(visit, message)),
  route(api.messages, staffMember, recentMessages),
  route(api.answer, staffMember, ({ member }, { id, reply }) => answerMessage(member.id, id, reply)),
  route(bannerApi.set, staffMember, ({ member }, banner) => setBanner(member.id, banner)),
  route(bannerApi.clear, staffMember, ({ member }) => clearBanner(member.id)),

  route(api.suspend, staffMember, ({ member }, { id, reason }) => setSuspended(member.id, id, true, reason)),
  route(api.liftSuspension, staffMember, ({ member }, { id }) => setSuspended(member.id, id, false)),
  route(api.jobs, staffMember, stuckJobs),
  route(api.retry, staffMember, ({ member }, { ids }) => retry(member.id, ids)),

  route(metricsApi.registration, staffMember, (_, period) => registrationFunnel(periodOf(period))),
  route(metricsApi.credits, staffMember, (_, period) => creditsFunnel(periodOf(period))),
  route(metricsApi.charts, staffMember, (_, period) => allCharts(periodOf(period))),
  route(metricsApi.download, staffMember, (_, { chart, ...period }) => chartAsCsv(chart, periodOf(period))),
];
