import { plansOnSale, subscriptionOf } from '#server/domains/billing/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { Family, ParentOverview } from '#shared/parents/schemas.ts';
import { codeExpiryOf } from './codes.ts';
import { childrenOf, confirmedEmailOf, parentsOf, type Relative } from './links.ts';
import { requestsTo } from './requests.ts';
import { weekOf } from './week.ts';

export async function parentOverviewOf(parentId: number): Promise<ParentOverview> {
  const children = (await childrenOf(parentId)).map(async (child) => ({
    id: child.id,
    name: nameOf(child),
    week: await weekOf(child),
    paid: await subscriptionOf(parentId, child.id),
  }));
  const preferences = db().selectFrom('members').select('progressMail').where('id', '=', parentId);
  return {
    children: await Promise.all(children),
    plans: (await plansOnSale()).filter(({ seats }) => seats === null),
    wantsEmail: (await preferences.executeTakeFirstOrThrow()).progressMail,
    email: await confirmedEmailOf(parentId),
  };
}

export async function familyOf(student: Member): Promise<Family> {
  const parents = (await parentsOf(student.id)).map(async (parent) => ({
    ...(await introduce(parent)),
    linkedAt: parent.linkedAt.toISOString(),
  }));
  return {
    parents: await Promise.all(parents),
    requests: await Promise.all((await requestsTo(student.id)).map(introduce)),
    codeExpiresAt: await codeExpiryOf(student.id),
    isManaged: student.isManaged,
    week: await weekOf(student),
  };
}

async function introduce(parent: Relative): Promise<Family['requests'][number]> {
  return { id: parent.id, name: nameOf(parent), email: await confirmedEmailOf(parent.id) };
}

function nameOf({ firstName, lastName }: Relative): string {
  return `${firstName} ${lastName}`;
}
