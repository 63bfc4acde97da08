import * as z from 'zod/mini';
import { done, endpoint } from '#shared/kit/endpoint.ts';
import { id } from '#shared/kit/fields.ts';

const seating = z.object({
  seats: z.int(),
  students: z.array(z.object({ id, name: z.string(), classes: z.array(z.string()), isSeated: z.boolean() })),
});

export type Seating = z.output<typeof seating>;

export const seatsApi = {
  seating: endpoint({
    method: 'GET',
    path: '/classroom-app/seats',
    summary: "Who needs a seat on the teacher's own plan, and who has one",
    input: {},
    output: seating,
  }),
  choose: endpoint({
    method: 'POST',
    path: '/classroom-app/seats',
    summary: 'Choose who is seated first, when there are too few seats',
    input: { studentIds: z.array(id).check(z.maxLength(5000)) },
    output: done,
  }),
};
