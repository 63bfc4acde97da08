import { openCheckout } from '#server/domains/billing/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { conflict } from '#shared/kit/errors.ts';
import { childUrl } from '#shared/parents/urls.ts';
import { coverInWords } from '#shared/parents/wording.ts';
import type { Relative } from './links.ts';
import { coverOf } from './week.ts';

export async function payForChild(
  parent: Member,
  { id, firstName }: Relative,
  { planId, acceptCovered }: { planId: number; acceptCovered?: boolean },
): ReturnType<typeof openCheckout> {
  const cover = coverInWords({ firstName, coveredBy: await coverOf(id) });
  if (cover && !acceptCovered) throw conflict(`${cover} Paying adds nothing while that lasts.`);
  return openCheckout(parent, planId, childUrl(id), id);
}
