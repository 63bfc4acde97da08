// What this site runs, which depends on its mode.
import { nightlyBackupJob } from './backups/automatic.ts';
import { domains } from './domains/index.ts';
import type { Domain } from './platform/domain.ts';
import type { Job } from './platform/jobs.ts';
import { deliverMailJob } from './platform/mail.ts';
import { isDemo, settings } from './platform/settings.ts';
import { upkeepJob } from './platform/upkeep.ts';

export async function loadStandIn(): Promise<typeof import('./demo/stripe/index.ts') | undefined> {
  return isDemo() && !settings().STRIPE_SECRET_KEY ? import('./demo/stripe/index.ts') : undefined;
}

export async function servedDomains(): Promise<Domain[]> {
  if (!isDemo()) return domains;
  const standIn = await loadStandIn();
  return [
    ...domains,
    (await import('./demo/reset.ts')).demoReset,
    ...(standIn ? [standIn.testPayments] : []),
  ];
}

export async function allJobs(): Promise<Job[]> {
  const ofDomains = (await servedDomains()).flatMap((domain) => domain.jobs ?? []);
  return [deliverMailJob, upkeepJob, nightlyBackupJob, ...ofDomains];
}
