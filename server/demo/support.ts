import { keepMessage } from '#server/domains/staff/index.ts';
import { demoAccounts } from '#shared/members/demo.ts';
import { daysAgo } from './days-ago.ts';

export async function seedSupport(studentId: number, parentId: number): Promise<void> {
  await daysAgo(2, () =>
    keepMessage(parentId, {
      email: demoAccounts.parent.login,
      subject: 'A second child',
      message: 'My son starts Year 11 next year. Can I follow both children from one account?',
    }),
  );
  await daysAgo(1, () =>
    keepMessage(studentId, {
      email: demoAccounts.freeStudent.login,
      subject: 'When does my free time come back?',
      message: 'I ran out last night. Is it 24 hours later, or at midnight?',
      area: 'activity.quiz',
    }),
  );
}
