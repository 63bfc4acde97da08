import { sql } from 'kysely';
import { audit } from '#server/platform/audit.ts';
import { now } from '#server/platform/clock.ts';
import { db, transaction } from '#server/platform/db/index.ts';
import { forbidden, orNotFound } from '#shared/kit/errors.ts';
import type { Barrier, Sharing } from '#shared/pathways/api.ts';
import { isOldEnough, type SharedField, sharedField, youngestSharer } from '#shared/pathways/privacy.ts';
import { today } from '../listings.ts';
import { disclosuresOf, fieldsIn } from './disclosures.ts';

interface Sharer {
  dataSharing: boolean;
  isManaged: boolean;
  birthDate: string | null;
}

const refusals: Record<Barrier, string> = {
  managed: 'Make this account your own first, by confirming an email address.',
  'no-birth-date': 'Add your date of birth to your NCEA details first.',
  'too-young': `You must be ${youngestSharer} or over to share with an institution.`,
};

const hasRecruiter = sql<boolean>`exists (select from recruiters where recruiters.institution_id = institutions.id)`;

export function barrierFor({ isManaged, birthDate }: Sharer): Barrier | null {
  if (isManaged) return 'managed';
  if (!birthDate) return 'no-birth-date';
  return isOldEnough(birthDate, today()) ? null : 'too-young';
}

export async function sharingOf(memberId: number): Promise<Sharing> {
  const sharer = await sharerOf(memberId);
  const institutions = await db()
    .selectFrom('institutions')
    .leftJoin('institutionShares', (join) =>
      join.onRef('institutionId', '=', 'id').on('memberId', '=', memberId),
    )
    .select(['id', 'name', 'fields'])
    .where((row) => row.or([hasRecruiter, row('fields', 'is not', null)]))
    .orderBy('name')
    .execute();
  return {
    isOn: sharer.dataSharing,
    barrier: barrierFor(sharer),
    institutions: institutions.map((row) => ({ ...row, fields: row.fields && fieldsIn(row.fields) })),
    disclosures: await disclosuresOf(memberId),
  };
}

export function shareWith(memberId: number, institutionId: number, chosen: SharedField[]): Promise<void> {
  const fields = sharedField.options.filter((field) => chosen.includes(field));
  return transaction(async () => {
    const sharer = await sharerOf(memberId);
    const barrier = barrierFor(sharer);
    if (barrier) throw forbidden(refusals[barrier]);
    if (!sharer.dataSharing) throw forbidden('Allow sharing first.');
    orNotFound(
      await db()
        .selectFrom('institutions')
        .select('id')
        .where('id', '=', institutionId)
        .where(hasRecruiter)
        .executeTakeFirst(),
    );
    await db()
      .insertInto('institutionShares')
      .values({ memberId, institutionId, fields, sharedAt: now() })
      .onConflict((conflict) => conflict.columns(['memberId', 'institutionId']).doUpdateSet({ fields }))
      .execute();
    await audit('sharing.opted-in', {
      actorId: memberId,
      memberId,
      details: { institutionId, fields: fields.join() },
    });
  });
}

/** From one institution, or else from all. */
export function withdrawShares(memberId: number, institutionId?: number): Promise<void> {
  return transaction(async () => {
    const own = db()
      .deleteFrom('institutionShares')
      .where('memberId', '=', memberId)
      .returning('institutionId');
    const withdrawn = await (institutionId ? own.where('institutionId', '=', institutionId) : own).execute();
    await audit(
      'sharing.withdrawn',
      ...withdrawn.map((details) => ({ actorId: memberId, memberId, details })),
    );
  });
}

/** The lock keeps an opt-in from slipping in behind the switch being turned off. */
function sharerOf(memberId: number): Promise<Sharer> {
  return db()
    .selectFrom('members')
    .leftJoin('nceaProfiles', 'memberId', 'members.id')
    .select(['dataSharing', 'isManaged', 'birthDate'])
    .where('members.id', '=', memberId)
    .forShare('members')
    .executeTakeFirstOrThrow();
}
