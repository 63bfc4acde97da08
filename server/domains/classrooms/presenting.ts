import { randomInt } from 'node:crypto';
import {
  activityContent,
  currentQuestions,
  questionRevision,
  slidesOf,
  typeset,
  variantFor,
} from '#server/domains/curriculum/index.ts';
import { finishedState } from '#server/domains/learning/index.ts';
import type { Presentation } from '#shared/classrooms/teaching.ts';
import { type ActivityOutline, isPresentable } from '#shared/curriculum/outline.ts';
import { conflict } from '#shared/kit/errors.ts';
import { largestId } from '#shared/kit/fields.ts';

type Slide = Presentation['slides'][number];

export async function presentationOf(activity: ActivityOutline): Promise<Presentation> {
  if (!isPresentable(activity)) throw conflict('Open that activity to show it. It has no slides.');
  const { markdown, cards = [] } = await activityContent(activity.id);
  const slides: Slide[] = [
    ...slidesOf(markdown ?? ''),
    ...cards.map(({ front, back }) => ({
      headingHtml: null,
      steps: [[typeset.block(front)], [typeset.block(back)]],
    })),
  ].map((slide) => ({ ...slide, question: null }));
  for (const { revisionId } of await currentQuestions([activity.id]))
    slides.push(await questionSlide(revisionId));
  return { title: activity.title, slides };
}

/** The question comes finished, with its key. The presenter holds that back until the last step. */
async function questionSlide(revisionId: number): Promise<Slide> {
  const variant = variantFor(await questionRevision(revisionId), randomInt(largestId));
  const question = finishedState(variant);
  return {
    headingHtml: null,
    steps: slidesOf(variant.solution).flatMap(({ steps }) => steps),
    question: { ...question, key: question.key && { ...question.key, solutionHtml: null } },
  };
}
