import { type Page, page } from '#server/platform/http/page.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import type { Job } from '#server/platform/jobs.ts';
import { securityApi } from '#shared/assessments/security-api.ts';
import { securityPage } from '#templates/assessments/security-page.tsx';
import { editsScriptInClass, ownsScript, viewsScript } from '../policies.ts';
import { reportEvents } from './events.ts';
import { completeReview, securityResults } from './review.ts';
import { addSnapshot, deleteOldSnapshots, setConsent, snapshotImage } from './snapshots.ts';

export { recordSecurityEvents } from './events.ts';
export { securityMemberData } from './member-data.ts';
export { forgetSecurityOf } from './record.ts';
export { securitySummaries } from './review.ts';

export const securityRoutes: Route[] = [
  route(securityApi.report, ownsScript, ({ script }, { events }, visit) =>
    reportEvents(script, events, visit),
  ),
  route(securityApi.consent, ownsScript, ({ script }, { isGiven }, visit) =>
    setConsent(script, isGiven, visit),
  ),
  route(securityApi.addSnapshot, ownsScript, ({ script }, { file }, visit) =>
    addSnapshot(script, file, visit),
  ),
  route(securityApi.results, viewsScript, securityResults),
  route(securityApi.image, viewsScript, ({ script }, { imageId, sessionId }) =>
    snapshotImage(script, imageId, sessionId),
  ),
  route(securityApi.completeReview, editsScriptInClass, (taught, { note }) => completeReview(taught, note)),
];

export const securityPages: Page[] = [
  page('/responses/:id/security', viewsScript, async (taught) =>
    securityPage({ ...taught, results: await securityResults(taught) }),
  ),
];

export const securityJobs: Job[] = [
  { name: 'delete-old-snapshots', schedule: '40 * * * *', run: deleteOldSnapshots },
];
