import * as z from 'zod/mini';
import { widget } from '#shared/kit/widget.ts';
import { creditsRecord, offerable } from './api.ts';
import { standardFacts } from './results.ts';

export const earnCreditsWidget = widget('earn-credits', {
  record: creditsRecord,
  catalogue: z.array(standardFacts),
  thisYear: z.int(),
});

export const creditOffersWidget = widget('credit-offers', { sittings: z.array(offerable) });
