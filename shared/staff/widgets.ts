import * as z from 'zod/mini';
import { area } from '#shared/kit/areas.ts';
import { widget } from '#shared/kit/widget.ts';
import { memberCard, stuckJob, supportMessage } from './api.ts';

export const contactUsWidget = widget('contact-us', {
  email: z.string(),
  subject: z.string(),
  errorCode: z.optional(z.string()),
  area: z.optional(area),
});

export const supportInboxWidget = widget('support-inbox', { messages: z.array(supportMessage) });
export const suspensionWidget = widget('member-suspension', { card: memberCard });
export const failedJobsWidget = widget('failed-jobs', { jobs: z.array(stuckJob) });
