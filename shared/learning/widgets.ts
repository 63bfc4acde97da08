import * as z from 'zod/mini';
import { activityOutline, standardOutline } from '#shared/curriculum/outline.ts';
import { id } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';
import { openTest, playableActivity, run, video } from './api.ts';
import { mastery } from './mastery.ts';
import { activityProgress } from './progress.ts';
import { questionState } from './question-state.ts';

const link = z.object({ title: z.string(), url: z.string() });

/** The teacher's task that an activity was opened for, and where it goes on to. */
const setWork = z.extend(link, { next: link });

export type SetWork = z.output<typeof setWork>;

export const learningAppWidget = widget('learning-app', {
  activity: playableActivity,
  standard: standardOutline,
  progress: z.array(activityProgress),
  mastery: z.array(mastery),
  setWork: z.optional(setWork),
});

export const videoContentWidget = widget('video-content', {
  activity: activityOutline,
  video,
  run: z.nullable(run),
});

export const practiceRunWidget = widget('practice-run', { run });

export const studentTeachingPageWidget = widget('student-teaching-page', {
  grades: z.array(z.object({ slug: z.string(), name: z.string() })),
});

export const universityTeachingPageWidget = widget('university-teaching-page', {
  topics: z.array(z.object({ slug: z.string(), title: z.string(), completed: z.int(), total: z.int() })),
  /** The topic that is open at first. */
  nextSlug: z.string(),
});

export const skillMapWidget = widget('skill-map', {
  skills: z.array(
    z.object({
      id,
      title: z.string(),
      summary: z.string(),
      url: z.string(),
      prerequisites: z.array(id),
      standing: z.string(),
      tone: z.enum(['neutral', 'info', 'achieved', 'merit', 'excellence']),
    }),
  ),
});

export const practiceTestWidget = widget('practice-test-page', {
  /** What a new test can be built from. */
  standards: z.array(z.object({ id, label: z.string(), subject: z.string(), isChosen: z.boolean() })),
  test: z.nullable(openTest),
});

const sample = { name: z.string(), question: questionState };

export const questionContentWidget = widget('question-content', sample);
export const drawingToolDemoWidget = widget('drawing-tool-demo', sample);
export const advancedTableDemoWidget = widget('advanced-table-demo', sample);
