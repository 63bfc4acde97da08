import * as z from 'zod/mini';
import { endpoint } from '#shared/kit/endpoint.ts';
import { id, moment } from '#shared/kit/fields.ts';

const commonTest = z.object({
  title: z.string(),
  date: moment,
  classes: z.array(
    z.object({
      id,
      name: z.string(),
      marked: z.int(),
      meanPercentage: z.nullable(z.int()),
      /** How many at each grade, lowest first. */
      grades: z.array(z.int()),
    }),
  ),
});

export type CommonTest = z.output<typeof commonTest>;

export const commonTestsCall = endpoint({
  method: 'GET',
  path: '/classroom-app/school/{id}/departments/{departmentId}/common-tests',
  summary: "Results of the tests that several of a department's running classes sat, by class",
  input: { id, departmentId: id },
  output: z.array(commonTest),
});
