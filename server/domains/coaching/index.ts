import type { Domain } from '#server/platform/domain.ts';
import { pages, routes } from './routes.ts';

export const coaching: Domain = {
  name: 'coaching',
  routes,
  pages,
  memberData: [
    {
      table: 'coachingGoals',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
    {
      table: 'coachingExams',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
    { table: 'coachingPlans', column: 'memberId', merge: 'discard', export: true, erase: 'delete' },
  ],
};

export { examsQuery, nextExamIn, saveExam } from './exams.ts';
export { saveGoal } from './goals.ts';
