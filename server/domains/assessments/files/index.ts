import { type Page, page } from '#server/platform/http/page.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { pathId } from '#server/platform/http/visit.ts';
import type { Job } from '#server/platform/jobs.ts';
import { filesApi } from '#shared/assessments/files-api.ts';
import { notFound } from '#shared/kit/errors.ts';
import { uploadPage } from '#templates/assessments/upload-page.tsx';
import { ownsScript, taughtSitting } from '../policies.ts';
import { isBeingSat, scriptWithId, sittingWithId } from '../records.ts';
import { downloadFile, filesOfAnswer } from './answer-files.ts';
import { attachFile, removeFile } from './attaching.ts';
import { sweepStoredFiles } from './stored-files.ts';

export { contentOf, filesOf } from './answer-files.ts';

const ownsOrViewsScript = narrow(signedIn, async ({ member }, visit) => {
  const script = await scriptWithId(pathId(visit));
  if (script.memberId !== member.id) await taughtSitting(member, script.sittingId);
  return { script };
});

export const fileRoutes: Route[] = [
  route(filesApi.add, ownsScript, async ({ script }, { position, file }) => ({
    files: await attachFile(script, position, file),
  })),
  route(filesApi.remove, ownsScript, async ({ script }, { fileId }) => ({
    files: await removeFile(script, fileId),
  })),
  route(filesApi.download, ownsOrViewsScript, ({ script }, { fileId }) => downloadFile(script, fileId)),
];

export const filePages: Page[] = [
  page('/responses/:id/upload/:number', ownsScript, async ({ script }, visit) => {
    const position = pathId(visit, 'number') - 1;
    const sitting = await sittingWithId(script.sittingId);
    if (!sitting.content.items[position]?.allowsFiles) throw notFound();
    return uploadPage({
      sitting,
      isOpen: isBeingSat(script),
      responseId: script.id,
      position,
      files: await filesOfAnswer(script, position),
    });
  }),
];

export const fileJobs: Job[] = [
  { name: 'sweep-stored-files', schedule: '25 3 * * *', run: sweepStoredFiles },
];
