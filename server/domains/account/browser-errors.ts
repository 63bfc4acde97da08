import { reportToSentry } from '#server/platform/gateways/sentry.ts';
import { senderKey, type Visit } from '#server/platform/http/visit.ts';
import { log } from '#server/platform/log.ts';
import { RateLimit } from '#server/platform/rate-limits.ts';
import { minute } from '#shared/kit/dates.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import type { reportErrorCall } from '#shared/kit/error-report.ts';

const reportsPerSender = new RateLimit({
  name: 'browser-errors',
  allowed: 60,
  per: minute,
  message: 'Too many reports.',
});

export async function logBrowserError(
  visit: Visit,
  report: ParsedInputOf<typeof reportErrorCall>,
): Promise<void> {
  await reportsPerSender.spend(senderKey(visit));
  log.warn({ report, memberId: visit.member?.id }, 'A browser reported an error');
  reportToSentry('A browser reported an error', [report.message, report.stack].join('\n'));
}
