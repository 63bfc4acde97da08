import { remarkQuestion } from '#server/domains/learning/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import type { Job } from '#server/platform/jobs.ts';
import { resultUrl } from '#shared/learning/urls.ts';

export const remarkJob: Job<{ questionId: number }> = {
  name: 'remark-question',
  run: ({ questionId }) =>
    remarkQuestion(questionId, (run) =>
      notify([run.memberId], {
        topic: `remarked:${questionId}`,
        title: 'An answer of yours was right after all',
        detail: 'We fixed a mistake in a question, and marked your answer again.',
        url: resultUrl(run),
      }),
    ),
};
