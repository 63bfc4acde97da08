import * as z from 'zod/mini';
import { classroom } from '#shared/classrooms/schemas.ts';
import { id } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';
import { markingOverview } from './marking-schemas.ts';
import { paper, paperPreview, paperSummary } from './papers-api.ts';
import { askedQuestion, feedback, receipt, sittingIntro } from './sit-api.ts';
import { liveView, sittingSummary } from './sittings-api.ts';

const standardChoices = z.array(
  z.object({ id, label: z.string(), skills: z.array(z.object({ id, title: z.string() })) }),
);

export type StandardChoices = z.output<typeof standardChoices>;

export const teacherAssessmentsWidget = widget('teacher-assessments', {
  papers: z.array(paperSummary),
  sittings: z.array(sittingSummary),
  standards: standardChoices,
});

export const paperBuilderWidget = widget('paper-builder', { paper, standards: standardChoices });

export const examPreviewWidget = widget('exam-preview', { paperId: id, preview: paperPreview });

/** It has a paper to schedule, or a sitting to watch. */
export const assessmentEventWidget = widget('assessment-event-page', {
  scheduling: z.optional(
    z.object({
      paperId: id,
      classrooms: z.array(classroom),
      /** Released internals that could still have a further opportunity. */
      internals: z.array(sittingSummary),
      exposedQuestions: z.int(),
    }),
  ),
  live: z.optional(liveView),
});

export const markingWidget = widget('marking-page', { overview: markingOverview });

/** It has whichever fits where the student is. */
export const assessmentWidget = widget('assessment-page', {
  intro: z.optional(sittingIntro),
  responseId: z.optional(id),
  receipt: z.optional(receipt),
  feedback: z.optional(feedback),
});

export const rehearsalWidget = widget('player-training-preview', { questions: z.array(askedQuestion) });

export const assessmentDemoWidget = widget('assessment-demo', {
  questions: z.array(z.extend(askedQuestion, { name: z.string(), points: z.int() })),
});

export const desktopOnlyWidget = widget('desktop-only-notification', {});
