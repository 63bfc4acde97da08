import * as z from 'zod/mini';
import { id } from '#shared/kit/fields.ts';
import { widget } from '#shared/kit/widget.ts';
import { playableActivity } from '#shared/learning/api.ts';
import { questionState } from '#shared/learning/question-state.ts';
import { questionDraft } from '#shared/questions/draft.ts';
import { draft, editing } from './editing-api.ts';
import { fix, reportSubject } from './fixes-api.ts';
import { standardCard, standardTree } from './tree.ts';

const choice = z.object({ id, label: z.string() });

/** What the forms for a standard or a topic need. */
const author = z.object({
  isStaff: z.boolean(),
  /** Only a verified teacher has a school to share with. */
  canShare: z.boolean(),
  subjects: z.array(z.extend(choice, { standards: z.array(choice) })),
});

const openDraft = z.extend(draft, { id, isLive: z.boolean(), openReports: z.int(), outlineUrl: z.string() });

export type Author = z.output<typeof author>;
export type OpenDraft = z.output<typeof openDraft>;

/** The studio's front page, or with `activity` that activity's editor. */
export const contentCreationWidget = widget('content-creation-page', {
  home: z.optional(z.object({ author, standards: z.array(standardCard) })),
  activity: z.optional(openDraft),
});

export const courseContentWidget = widget('course-content-app', { author, tree: standardTree });

export const editorWarningWidget = widget('course-editor-warning', { activityId: z.optional(id), editing });

export const videoUploadWidget = widget('video-upload-page', { activity: openDraft });

export const playerPreviewWidget = widget('player-preview', { activity: playableActivity });

export const questionPreviewWidget = widget('quiz-question-preview', { question: questionDraft, seed: id });

export const restoreWidget = widget('content-restore-upload-page', {});

export const contentErrorWidget = widget('content-error-page', {
  subject: reportSubject,
  /** As the student has it now. */
  question: z.optional(questionState),
  backUrl: z.string(),
  failedToLoad: z.boolean(),
});

export const fixesWidget = widget('content-fixes', { fixes: z.array(fix) });
