import { checkNotSitting, outsideSitting } from '#server/domains/access/index.ts';
import { catalogue, standardFor } from '#server/domains/curriculum/index.ts';
import { compiledOnce } from '#server/platform/db/compiled-once.ts';
import { db } from '#server/platform/db/index.ts';
import { anyone, narrow, signedIn } from '#server/platform/http/policy.ts';
import { pathId, type Visit } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { StandardOutline } from '#shared/curriculum/outline.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import { runColumns } from './runs.ts';

export const browsesStandard = narrow(anyone, standardInPath);
export const studiesStandard = narrow(outsideSitting, standardInPath);

/** For calls that only keep work, which an outbox may deliver at any time. */
export const worksOnActivity = narrow(signedIn, async ({ member }, visit) => {
  const place = orNotFound(catalogue().placesByActivityId.get(pathId(visit)));
  orNotFound(await standardFor(member.id, place.standard.id, 'study'));
  return { place };
});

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

async function standardInPath(
  { member }: { member: Member | null },
  { request }: Visit,
): Promise<{ standard: StandardOutline }> {
  const { id } = orNotFound(catalogue().standardsByNumber.get(String(request.params.number)));
  return { standard: orNotFound(await standardFor(member?.id, id, 'study')) };
}
