import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line } from '#shared/kit/fields.ts';
import { withQuery } from '#shared/kit/urls.ts';
import { widget } from '#shared/kit/widget.ts';
import { memberCard } from '#shared/staff/api.ts';

/** The consumer is the account that stays. */
const pair = { consumerMemberId: id, consumedMemberId: id };

const preview = z.object({
  consumer: memberCard,
  consumed: memberCard,
  obstacles: z.array(z.string()),
  moves: z.array(z.object({ label: z.string(), count: z.int() })),
});

export type MergePreview = z.output<typeof preview>;

export const mergingApi = {
  candidates: endpoint({
    method: 'GET',
    path: '/merging-members/candidates',
    summary: "Find accounts to merge. A school's admin finds only its managed accounts",
    input: { search: z.string().check(z.maxLength(254)) },
    output: z.array(memberCard),
  }),
  details: endpoint({
    method: 'GET',
    path: '/merging-members/merging-details',
    summary: 'What merging two accounts would move, and anything that stops it',
    input: pair,
    output: preview,
  }),
  merge: endpoint({
    method: 'POST',
    path: '/merging-members/merge-members',
    summary: 'Move everything of the consumed account to the consumer, and delete it. All or nothing',
    input: pair,
    output: done,
  }),
  absorb: endpoint({
    method: 'POST',
    path: '/member/absorb-account',
    summary: "Merge a managed account into the student's own, with the username and code on its slip",
    input: { username: line('Enter the username on the slip.'), code: line('Enter the code on the slip.') },
    output: done,
  }),
};

export const mergingWidget = widget('merging-members', { kept: z.optional(memberCard) });
export const absorbWidget = widget('absorb-account', {});

export function mergeUrl(keptId?: number): string {
  return withQuery('/merge-accounts', { keep: keptId?.toString() });
}
