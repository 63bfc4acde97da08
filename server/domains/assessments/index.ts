import type { Domain } from '#server/platform/domain.ts';
import { erasure } from './erasure.ts';
import { fileJobs, filePages, fileRoutes } from './files/index.ts';
import { markingRoutes } from './marking/routes.ts';
import { memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { paperRoutes } from './papers/routes.ts';
import { securityJobs, securityMemberData, securityPages, securityRoutes } from './security/index.ts';
import { handInJob } from './sitting/handing-in.ts';
import { sitRoutes } from './sitting/routes.ts';
import { channels } from './sittings/live.ts';
import { sittingRoutes } from './sittings/routes.ts';

export const assessments: Domain = {
  name: 'assessments',
  files: { table: 'stored_files', key: 'key' },
  routes: [
    ...paperRoutes,
    ...sittingRoutes,
    ...sitRoutes,
    ...markingRoutes,
    ...fileRoutes,
    ...securityRoutes,
  ],
  pages: [...pages, ...filePages, ...securityPages],
  jobs: [handInJob, ...fileJobs, ...securityJobs],
  channels,
  memberData: [...memberData, ...securityMemberData],
  erasure,
};

export { drawSample, sampleOf, saveCheckMark } from './marking/check-marking.ts';
export { markedScripts } from './marking/overview.ts';
export { bankComment } from './marking/comment-bank.ts';
export { release } from './marking/releasing.ts';
export { saveMarking } from './marking/saving.ts';
export { createPaper, savePaper } from './papers/papers.ts';
export { bankFor } from './papers/bank.ts';
export { taughtScript, taughtSitting } from './policies.ts';
export { variantsOf } from './questions.ts';
export { sittingWithId } from './records.ts';
export { saveAnswer } from './sitting/answering.ts';
export { handIn, handInJob } from './sitting/handing-in.ts';
export { placeIn, start } from './sitting/starting.ts';
export { releasedGradesOf } from './sitting/released-grades.ts';
export { summariesFor } from './sittings/summaries.ts';
export {
  asStudentAssessments,
  assessmentsOf,
  currentAssessmentsQuery,
  windowsOf,
} from './sitting/student-list.ts';
export { setAllowance } from './sittings/allowances.ts';
export { schedule } from './sittings/scheduling.ts';
