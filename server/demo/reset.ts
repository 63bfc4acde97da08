import { migrate } from '#server/db/migrate.ts';
import { installLibrary } from '#server/domains/curriculum/index.ts';
import { domains } from '#server/domains/index.ts';
import { staffMember } from '#server/domains/members/index.ts';
import { db, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { dropAllTables, readSequences, writeSequences } from '#server/platform/db/schema.ts';
import { type Domain, refreshDomains } from '#server/platform/domain.ts';
import { dropAllJobs } from '#server/platform/failed-jobs.ts';
import { storage } from '#server/platform/gateways/storage.ts';
import { route } from '#server/platform/http/route.ts';
import { storedKeys } from '#server/platform/stored-keys.ts';
import { resetDemoCall } from '#shared/demo/reset.ts';

export const demoReset: Domain = {
  name: 'demo-reset',
  routes: [route(resetDemoCall, staffMember, resetDemo)],
  pages: [],
  memberData: [],
};

async function resetDemo(): Promise<void> {
  const fileLists = domains.flatMap(({ files }) => files ?? []);
  const oldKeys = await storedKeys(fileLists);
  await transaction(rebuild).finally(() => refreshDomains(domains));
  const kept = new Set(await storedKeys(fileLists));
  for (const key of oldKeys.filter((each) => !kept.has(each))) await (await storage()).remove(key);
}

/** Ids carry on from where they were, so nothing that a server or a browser remembers by id can be mistaken for new. */
async function rebuild(): Promise<void> {
  await lockUntilCommit('migrations');
  const site = await db().selectFrom('site').select(['mode', 'secret']).executeTakeFirstOrThrow();
  const sequences = await readSequences();
  await dropAllJobs();
  await dropAllTables();
  await migrate();
  await writeSequences(sequences);
  await db().insertInto('site').values(site).execute();
  await installLibrary();
  await (await import('./seed.ts')).seedDemoOnce();
}
