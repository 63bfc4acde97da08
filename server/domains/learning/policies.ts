import { checkNotSitting, outsideSitting } from '#server/domains/access/index.ts';
import { catalogue } from '#server/domains/curriculum/index.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { anyone, narrow, signedIn } from '#server/platform/http/policy.ts';
import { pathId, type Visit } from '#server/platform/http/visit.ts';
import type { StandardOutline } from '#shared/curriculum/outline.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import { runColumns } from './runs.ts';

export const browsesStandard = narrow(anyone, standardInPath);
export const studiesStandard = narrow(outsideSitting, standardInPath);

/** For calls that only keep work, which an outbox may deliver at any time. */
export const worksOnActivity = narrow(signedIn, (_, visit) => ({
  place: orNotFound(catalogue().placesByActivityId.get(pathId(visit))),
}));

export const opensActivity = narrow(worksOnActivity, checkNotSitting);

const findRun = compiledOnce(({ id, memberId }: { id: number; memberId: number }) =>
  db().selectFrom('runs').select(runColumns).where('id', '=', id).where('memberId', '=', memberId),
);

export const worksOnRun = narrow(signedIn, async ({ member }, visit) => ({
  run: orNotFound((await findRun({ id: pathId(visit), memberId: member.id })).rows[0]),
}));

export const ownsRun = narrow(worksOnRun, checkNotSitting);

export const ownsTest = narrow(worksOnRun, ({ run }) => {
  if (run.kind !== 'test') throw notFound();
  return {};
});

function standardInPath(_: unknown, { request }: Visit): { standard: StandardOutline } {
  return { standard: orNotFound(catalogue().standardsByNumber.get(String(request.params.number))) };
}
