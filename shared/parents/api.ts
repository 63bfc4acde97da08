import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { email, id, line, moment } from '#shared/kit/fields.ts';
import { family, parentOverview } from './schemas.ts';

export const parentApi = {
  overview: endpoint({
    method: 'GET',
    path: '/parent/children',
    summary: "Each linked child's week, and the plan that the parent pays for",
    input: {},
    output: parentOverview,
  }),
  link: endpoint({
    method: 'POST',
    path: '/parent/link',
    summary: 'Link to a child with the code that they gave',
    input: { code: line('Enter the code that your child gave you.', 60) },
    output: z.object({ id }),
  }),
  ask: endpoint({
    method: 'POST',
    path: '/parent/requests',
    summary: 'Ask a child to approve a link. The answer never says whether the address has an account',
    input: { email },
    output: done,
  }),
  unlink: endpoint({
    method: 'POST',
    path: '/parent/children/{id}/unlink',
    summary: 'End the link to a child, which stops their plan renewing',
    input: { id },
    output: done,
  }),
  checkout: endpoint({
    method: 'POST',
    path: '/parent/children/{id}/checkout',
    summary:
      "Open Stripe's checkout for a child's plan. A child who has unlimited time already needs `acceptCovered`",
    input: { id, planId: id, acceptCovered: z.optional(z.boolean()) },
    output: z.object({ sessionId: z.string(), url: z.string() }),
  }),
  setAutoRenew: endpoint({
    method: 'POST',
    path: '/parent/children/{id}/auto-renew',
    summary: "Stop a child's plan at the end of the paid period, or carry on with it",
    input: { id, autoRenew: z.boolean() },
    output: done,
  }),
  setWeeklyEmail: endpoint({
    method: 'POST',
    path: '/parent/weekly-email',
    summary: 'Turn the weekly email on or off',
    input: { isWanted: z.boolean() },
    output: done,
  }),
};

export const familyApi = {
  overview: endpoint({
    method: 'GET',
    path: '/family',
    summary: "A student's linked parents, those who have asked, and the week that a parent sees",
    input: {},
    output: family,
  }),
  makeCode: endpoint({
    method: 'POST',
    path: '/family/code',
    summary: 'Make a code that links one parent. It replaces any earlier code',
    input: {},
    output: z.object({ code: z.string(), expiresAt: moment }),
  }),
  cancelCode: endpoint({
    method: 'POST',
    path: '/family/code/cancel',
    summary: 'Stop an unused code from working',
    input: {},
    output: done,
  }),
  answer: endpoint({
    method: 'POST',
    path: '/family/requests/{id}',
    summary: "Approve or decline a parent's request",
    input: { id, isApproved: z.boolean() },
    output: done,
  }),
  unlink: endpoint({
    method: 'POST',
    path: '/family/parents/{id}/unlink',
    summary: 'End the link to a parent, which stops any plan that they pay for renewing',
    input: { id },
    output: done,
  }),
};
