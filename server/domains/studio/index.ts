import type { Domain } from '#server/platform/domain.ts';
import { remarkJob } from './fixing/remark-job.ts';
import { pages } from './pages.ts';
import { routes } from './routes.ts';
import { sweepMediaJob } from './uploads.ts';

export const studio: Domain = {
  name: 'studio',
  routes,
  pages,
  jobs: [remarkJob, sweepMediaJob],
  memberData: [
    { table: 'activityDrafts', column: 'editorId', merge: 'move', export: true, erase: 'detach' },
    { table: 'activityHistory', column: 'editorId', merge: 'move', export: true, erase: 'detach' },
    { table: 'activityEditors', column: 'memberId', merge: 'discard', export: false, erase: 'delete' },
    { table: 'mistakeReports', column: 'reporterId', merge: 'move', export: true, erase: 'delete' },
  ],
};

export { importContent } from './archives/command.ts';
export { outlineOf, readQuestionFile } from './question-files/index.ts';
export { startActivity } from './drafts.ts';
export { reportMistake } from './fixing/reports.ts';
export { saveSkill } from './outlining.ts';
export { publishActivity } from './publishing.ts';
export { faultsIn } from './checks.ts';
export { studioTabsFor } from './pages.ts';
export { author, type EditedStandard, editsStandard } from './policies.ts';
export { createTopic, moveToStage, standardsFor } from './standards.ts';
export { treeOf } from './tree.ts';
