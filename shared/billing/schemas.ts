import * as z from 'zod/mini';
import { seatInfo } from '#shared/access/seats.ts';
import { id, moment } from '#shared/kit/fields.ts';

export const plan = z.object({
  id,
  slug: z.string(),
  name: z.string(),
  period: z.enum(['month', 'year']),
  /** NZD, with GST. */
  cents: z.int(),
  /** Null on a student's plan. */
  seats: z.nullable(z.int()),
  isOnSale: z.boolean(),
});

export const subscription = z.object({
  id,
  autoRenew: z.boolean(),
  /** `reversed` when its last payment was refunded or disputed. */
  state: z.enum(['trial', 'active', 'overdue', 'reversed', 'ended']),
  /** What this member pays, which a later change to the plan's price does not move. */
  cents: z.int(),
  periodEndsAt: moment,
  /** While a reversed plan still has time that an earlier payment bought. */
  keptUntil: z.optional(moment),
});

export const currentPlan = z.object({
  plan: z.nullable(plan),
  subscription: z.nullable(subscription),
  /** Access that the member does not pay for. */
  coverage: z.array(
    z.object({ source: z.enum(['licence', 'seat', 'parent', 'code']), endsAt: z.nullable(moment) }),
  ),
  hasPremiumAccess: z.boolean(),
  /** Of a teacher's own plan. */
  seats: z.nullable(seatInfo),
  /** The other plans that it can be changed to. */
  alternatives: z.array(plan),
  trial: z.enum(['available', 'needs-verification', 'none']),
});

export const card = z.object({
  id: z.string(),
  brand: z.string(),
  lastDigits: z.string(),
  /** Like 04/2029. */
  expiry: z.string(),
  isDefault: z.boolean(),
});

const paymentState = z.enum(['paid', 'failed', 'refunded', 'disputed', 'cancelled']);

const payment = z.object({
  id,
  description: z.string(),
  cents: z.int(),
  refundedCents: z.int(),
  state: paymentState,
  datedAt: moment,
});

export const failedPayment = z.object({
  id,
  cents: z.int(),
  accessEndsAt: moment,
  hasAccess: z.boolean(),
  isForChild: z.boolean(),
});

export const paymentInfo = z.object({
  plan: z.nullable(plan),
  subscriptionId: z.nullable(id),
  paymentMethodId: z.nullable(z.string()),
  /** Null once it is dismissed. */
  failedPaymentBannerId: z.nullable(id),
  failedPayment: z.nullable(failedPayment),
  cards: z.array(card),
  payments: z.array(payment),
});

/** With a secret, nothing is paid until the member has answered their bank's check. */
export const attempt = z.object({ clientSecret: z.nullable(z.string()) });

export type Plan = z.output<typeof plan>;
export type Subscription = z.output<typeof subscription>;
export type CurrentPlan = z.output<typeof currentPlan>;
export type Card = z.output<typeof card>;
export type PaymentState = z.output<typeof paymentState>;
export type Payment = z.output<typeof payment>;
export type FailedPayment = z.output<typeof failedPayment>;
export type PaymentInfo = z.output<typeof paymentInfo>;
export type Attempt = z.output<typeof attempt>;
