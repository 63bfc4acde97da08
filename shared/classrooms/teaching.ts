import * as z from 'zod/mini';
import { slide } from '#shared/curriculum/slides.ts';
import { endpoint } from '#shared/kit/endpoint.ts';
import { id } from '#shared/kit/fields.ts';
import { questionState } from '#shared/learning/question-state.ts';

/** A question's slide has its working as steps. */
const presentation = z.object({
  title: z.string(),
  slides: z.array(z.extend(slide, { question: z.nullable(questionState) })),
});

export type Presentation = z.output<typeof presentation>;

export const teachingApi = {
  present: endpoint({
    method: 'GET',
    path: '/classroom-app/activities/{id}/presentation',
    summary: 'An activity as slides, with new numbers each time. It records nothing',
    input: { id },
    output: presentation,
  }),
};
