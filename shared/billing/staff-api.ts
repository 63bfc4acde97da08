import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id, line, localDate, moment, optionalLine } from '#shared/kit/fields.ts';
import { plan } from './schemas.ts';

export const codeBatch = z.object({
  id,
  name: z.string(),
  days: z.int(),
  expiresAt: moment,
  isExpired: z.boolean(),
  useLimit: z.int(),
  sponsor: z.nullable(z.string()),
  count: z.int(),
  uses: z.int(),
});

export type CodeBatch = z.output<typeof codeBatch>;

function upTo(most: number, what: string): z.ZodMiniInt {
  const advice = `Enter from 1 to ${most.toLocaleString('en-NZ')} ${what}.`;
  return z.int(advice).check(z.minimum(1, advice), z.maximum(most, advice));
}

export const staffBillingApi = {
  plans: endpoint({
    method: 'GET',
    path: '/staff/plans',
    summary: 'Every plan, on sale or not',
    input: {},
    output: z.array(plan),
  }),
  savePlan: endpoint({
    method: 'POST',
    path: '/staff/plans/{id}',
    summary: 'Edit a plan. Those already on it keep their price',
    input: {
      id,
      name: line('Enter a name.'),
      /** In dollars. */
      price: line('Enter a price.', 20),
      seats: z.optional(upTo(5000, 'seats')),
      isOnSale: z.boolean(),
    },
    output: plan,
  }),
  batches: endpoint({
    method: 'GET',
    path: '/staff/code-batches',
    summary: 'Batches of redeem codes, with their use',
    input: {},
    output: z.array(codeBatch),
  }),
  makeBatch: endpoint({
    method: 'POST',
    path: '/staff/code-batches',
    summary: 'Make a batch of redeem codes. A member can use one code from it',
    input: {
      name: line('Say what the codes are for.'),
      count: upTo(5000, 'codes'),
      days: upTo(1100, 'days'),
      useLimit: upTo(100_000, 'uses'),
      /** The last day that they can be redeemed, in Auckland. */
      lastDay: localDate,
      sponsor: optionalLine(),
    },
    output: z.object({ id }),
  }),
  withdrawBatch: endpoint({
    method: 'POST',
    path: '/staff/code-batches/{id}/withdraw',
    summary: "Expire a batch's codes now. Access already given stays",
    input: { id },
    output: done,
  }),
  codes: endpoint({
    method: 'GET',
    path: '/staff/code-batches/{id}/codes',
    summary: "A batch's codes as CSV",
    input: { id },
    output: z.file(),
  }),
};
