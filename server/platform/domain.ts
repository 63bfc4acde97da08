import type { Erasure } from './erasure.ts';
import type { Page } from './http/page.ts';
import type { Route } from './http/route.ts';
import type { Webhook } from './http/webhook.ts';
import type { Job } from './jobs.ts';
import { log } from './log.ts';
import type { MemberData } from './member-data.ts';
import type { Merging } from './merging.ts';
import type { Channel } from './realtime.ts';
import type { FileList } from './stored-keys.ts';

export interface Domain {
  name: string;
  routes: Route[];
  pages: Page[];
  webhooks?: Webhook[];
  jobs?: Job[];
  channels?: Channel[];
  memberData: MemberData[];
  erasure?: Erasure;
  merging?: Merging;
  files?: FileList;
  /** Rereads what the domain keeps in memory. Every server calls it on starting, and with PostgreSQL every second. */
  refresh?(): Promise<void>;
}

/** A domain that cannot reach the database carries on with what it has. */
export async function refreshDomains(domains: Domain[]): Promise<void> {
  for (const domain of domains)
    await domain
      .refresh?.()
      .catch((error: unknown) => log.debug({ error, domain: domain.name }, 'A refresh failed'));
}
