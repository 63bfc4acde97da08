import * as z from 'zod/mini';

/** The HTML of a step at each of its stages. Each stage replaces the one before. */
const step = z.array(z.string());

export const slide = z.object({ headingHtml: z.nullable(z.string()), steps: z.array(step) });

export type Step = z.output<typeof step>;
export type Slide = z.output<typeof slide>;
