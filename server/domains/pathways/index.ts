import type { Domain } from '#server/platform/domain.ts';
import { pages } from './pages.ts';
import { closingRemindersJob } from './reminders.ts';
import { routes } from './routes.ts';

export const pathways: Domain = {
  name: 'pathways',
  routes,
  pages,
  jobs: [closingRemindersJob],
  memberData: [
    {
      table: 'careerProfiles',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
    {
      table: 'savedScholarships',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
    // Consent and approval were each given for one account, and do not pass to another.
    { table: 'institutionShares', column: 'memberId', merge: 'discard', export: true, erase: 'delete' },
    { table: 'recruiters', column: 'memberId', merge: 'discard', export: true, erase: 'delete' },
    { table: 'disclosures', column: 'memberId', merge: 'move', export: true, erase: 'delete' },
    { table: 'disclosures', column: 'recruiterId', merge: 'move', export: false, erase: 'detach' },
  ],
};

export { createScholarship, setEntryScore } from './managing.ts';
export { saveCareerProfile } from './profile.ts';
export { approveRecruiter, requestApproval } from './recruiting/approval.ts';
export { shareWith, withdrawShares } from './recruiting/sharing.ts';
export { closingRemindersJob } from './reminders.ts';
export { setSaved } from './scholarships.ts';
