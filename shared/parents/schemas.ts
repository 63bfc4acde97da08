import * as z from 'zod/mini';
import { result } from '#shared/assessments/sit-api.ts';
import { plan, subscription } from '#shared/billing/schemas.ts';
import { id, moment } from '#shared/kit/fields.ts';

const piece = { title: z.string(), detail: z.string() };

/** All that a parent is shown of a child. The child is shown the same. */
export const week = z.object({
  firstName: z.string(),
  /** Today and the six days before it, oldest first. */
  days: z.array(z.object({ startsAt: moment, minutes: z.int() })),
  secured: z.array(z.object({ skill: z.string(), standard: z.string(), grade: z.string() })),
  due: z.array(z.object({ ...piece, isOverdue: z.boolean() })),
  results: z.array(z.object({ ...piece, result })),
  /** Null until the child has any results. */
  credits: z.nullable(
    z.object({ level: z.int(), earned: z.int(), needed: z.int(), sentences: z.array(z.string()) }),
  ),
  coveredBy: z.array(z.enum(['licence', 'seat', 'plan', 'parent', 'code'])),
});

const child = z.object({
  id,
  name: z.string(),
  week,
  /** The plan that this parent pays for. */
  paid: z.nullable(z.extend(subscription, { plan: z.nullable(plan) })),
});

export const parentOverview = z.object({
  children: z.array(child),
  plans: z.array(plan),
  wantsEmail: z.boolean(),
  /** The parent's confirmed address. */
  email: z.nullable(z.string()),
});

const parent = z.object({ id, name: z.string(), email: z.nullable(z.string()) });

export const family = z.object({
  parents: z.array(z.extend(parent, { linkedAt: moment })),
  requests: z.array(parent),
  codeExpiresAt: z.nullable(moment),
  isManaged: z.boolean(),
  week,
});

export type Week = z.output<typeof week>;
export type Child = z.output<typeof child>;
export type ParentOverview = z.output<typeof parentOverview>;
export type Family = z.output<typeof family>;
