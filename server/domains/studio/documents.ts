import {
  type Lesson,
  laidOut,
  openMedia,
  publishedLessons,
  questionFrom,
  readCaptions,
} from '#server/domains/curriculum/index.ts';
import { readRange } from '#server/platform/byte-source.ts';
import { type ActivityDocument, firstQuestionTypes } from '#shared/studio/activity-fields.ts';

/** What students get now, by activity. One that has never been published is left out. */
export async function publishedDocuments(activityIds: number[]): Promise<Map<number, ActivityDocument>> {
  return new Map(Array.from(await publishedLessons(activityIds), ([id, lesson]) => [id, documentOf(lesson)]));
}

export function documentOf({ type, title, minutes, markdown, content, questions }: Lesson): ActivityDocument {
  const { ask = 0, attachments = [], cards = [], link, video, schedule } = content;
  return {
    type,
    title,
    minutes,
    text: markdown?.trim() ?? '',
    ask,
    attachments: attachments.map((attachment) => ({ title: attachment.title, file: attachment.path })),
    cards,
    url: link?.url ?? '',
    isEmbedded: link?.isEmbedded ?? false,
    video: video?.path ?? null,
    captions: video?.captionsPath ?? null,
    questions: questions.map(({ slug, ...question }, index) => ({
      slug,
      at: video?.checkpoints[index] ?? 0,
      ...(schedule?.[index] && { schedule: schedule[index] }),
      question,
    })),
  };
}

/** For a document that has no faults. It keeps only what its type uses. */
export async function lessonFrom(document: ActivityDocument): Promise<Lesson> {
  const { type, title, minutes, text } = document;
  const entries = firstQuestionTypes[type]
    ? document.questions.toSorted((first, second) => first.at - second.at)
    : [];
  return {
    type,
    title: title.trim(),
    minutes,
    markdown: text.trim() || null,
    content: await contentFrom({ ...document, questions: entries }),
    questions: entries.map(({ slug, question }) => ({ slug, ...laidOut(questionFrom(question)) })),
  };
}

async function contentFrom({
  type,
  ask,
  attachments,
  cards,
  url,
  isEmbedded,
  video,
  captions,
  questions,
}: ActivityDocument): Promise<Lesson['content']> {
  if (type === 'resource')
    return { attachments: attachments.map(({ title, file }) => ({ title: title.trim(), path: file })) };
  if (type === 'quiz') return ask ? { ask } : {};
  if (type === 'flashcards')
    return { cards: cards.map(({ front, back }) => ({ front: front.trim(), back: back.trim() })) };
  if (type === 'paper')
    return {
      schedule: questions.flatMap(({ schedule }) =>
        schedule ? { ...schedule, evidence: schedule.evidence.trim() } : [],
      ),
    };
  if (type === 'generic') return { link: { url: url.trim(), isEmbedded } };
  if (type !== 'video' || !video || !captions) return {};
  const transcript = readCaptions((await readRange(await openMedia(captions))).toString());
  return {
    video: { path: video, captionsPath: captions, transcript, checkpoints: questions.map(({ at }) => at) },
  };
}
