import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { Merging } from '#server/platform/merging.ts';

export const merging: Merging = {
  async obstacles({ keptId, absorbedId }) {
    const ids = [keptId, absorbedId];
    const link = await db()
      .selectFrom('parentLinks')
      .select('childId')
      .where(isAnyOf('parentId', ids))
      .where(isAnyOf('childId', ids))
      .executeTakeFirst();
    return link ? ['These accounts are linked as a parent and their child.'] : [];
  },
};
