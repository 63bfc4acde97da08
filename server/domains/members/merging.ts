import { sql } from 'kysely';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import { type Merge, type Merging, preferAbsorbed } from '#server/platform/merging.ts';
import { unique } from '#shared/kit/lists.ts';
import { addressesOf, lockAddresses } from './addresses.ts';
import { verifiedSchoolId } from './schools.ts';

export const merging: Merging = {
  async obstacles({ keptId, absorbedId }) {
    const members = await db()
      .selectFrom('members')
      .selectAll()
      .where(isAnyOf('id', [keptId, absorbedId]))
      .execute();
    const [kept, absorbed] = [keptId, absorbedId].map((id) => members.find((member) => member.id === id));
    const schools = unique(
      [await verifiedSchoolId(keptId), await verifiedSchoolId(absorbedId)].filter(Boolean),
    );
    return [
      absorbed?.isStaff && 'A staff account cannot be merged into another.',
      kept?.isManaged &&
        !absorbed?.isManaged &&
        'Keep the account that is the student’s own, not the one that a teacher manages.',
      members.some(({ suspendedAt }) => suspendedAt) && 'One of the accounts is suspended. Lift that first.',
      schools.length > 1 && 'They are verified teachers at two different schools.',
    ].filter((reason) => typeof reason === 'string');
  },

  async combine(merge) {
    await combineAddresses(merge);
    await preferAbsorbed(
      merge,
      'teachers',
      [],
      sql`kept.verified_at is null and absorbed.verified_at is not null`,
    );
    await sql`update members as kept set current_year = coalesce(kept.current_year, absorbed.current_year),
      curriculum = coalesce(kept.curriculum, absorbed.curriculum)
      from members as absorbed where kept.id = ${merge.keptId} and absorbed.id = ${merge.absorbedId}`.execute(
      db(),
    );
  },
};

/** Only a confirmed address moves, or merging would hand an account to whoever holds one that was mistyped. */
async function combineAddresses({ keptId, absorbedId }: Merge): Promise<void> {
  await lockAddresses();
  const moving = (await addressesOf(absorbedId))
    .filter(({ confirmed }) => confirmed)
    .map(({ email }) => email.toLowerCase());
  const isMoving = isAnyOf(sql`lower(email)`, moving);
  await db().deleteFrom('memberEmails').where('memberId', '=', keptId).where(isMoving).execute();
  await db()
    .deleteFrom('memberEmails')
    .where('memberId', '=', absorbedId)
    .where((row) => row.not(isMoving))
    .execute();
  if ((await addressesOf(keptId)).some(({ isPrimary }) => isPrimary))
    await db()
      .updateTable('memberEmails')
      .set({ isPrimary: false })
      .where('memberId', '=', absorbedId)
      .execute();
}
