import type { Erasure } from './erasure.ts';
import type { Page } from './http/page.ts';
import type { Route } from './http/route.ts';
import type { Webhook } from './http/webhook.ts';
import type { Job } from './jobs.ts';
import type { MemberData } from './member-data.ts';
import type { Channel } from './realtime.ts';

export interface Domain {
  name: string;
  routes: Route[];
  pages: Page[];
  webhooks?: Webhook[];
  jobs?: Job[];
  channels?: Channel[];
  memberData: MemberData[];
  erasure?: Erasure;
  /** Rereads what the domain keeps in memory. Every server calls it on starting, and then twice a minute. */
  refresh?(): Promise<void>;
}
