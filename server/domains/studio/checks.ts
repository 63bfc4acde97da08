import { setImmediate } from 'node:timers/promises';
import * as z from 'zod/mini';
import {
  catalogue,
  draftFaults,
  inPlainWords,
  limitedFor,
  missingMedia,
  typesettingFaults,
} from '#server/domains/curriculum/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import { mediaIn, mediaTypeOf } from '#shared/curriculum/media.ts';
import { isSameDocument } from '#shared/kit/documents.ts';
import { unique } from '#shared/kit/lists.ts';
import { documentTypes } from '#shared/kit/uploads.ts';
import { questionType } from '#shared/questions/registry.ts';
import {
  type ActivityDocument,
  firstQuestionTypes,
  type QuestionEntry,
} from '#shared/studio/activity-fields.ts';

export interface Checker {
  member: Pick<Member, 'id'> | null;
  /** The library gets the full check of `fernpath check content`. A teacher's must fit the time limit. */
  isForLibrary: boolean;
}

const httpsAddress = z.url({ protocol: /^https$/, hostname: z.regexes.domain });

/** What stops a document from being published, in an editor's words. Questions that are as `published` are not tried again. */
export async function faultsIn(
  document: ActivityDocument,
  published: ActivityDocument | null,
  { member, isForLibrary }: Checker,
): Promise<string[]> {
  const limited = async (check: () => string[]): Promise<string[]> =>
    member && !isForLibrary ? limitedFor(member.id, check) : check();
  const faults = [...layoutFaults(document), ...(await limited(() => textFaults(document)))];
  if ((await missingMedia(mediaIn(document))).length > 0)
    faults.push('A picture or file is missing. Upload it again.');
  for (const [index, entry] of (firstQuestionTypes[document.type] ? document.questions : []).entries()) {
    const isKnown = published?.questions.some(({ question }) => isSameDocument(question, entry.question));
    const own = isKnown
      ? []
      : await limited(() => draftFaults(entry.question, isForLibrary ? 200 : undefined));
    faults.push(
      ...[...placeFaults(document, entry), ...own].map((fault) => `Question ${index + 1}: ${fault}`),
    );
    await setImmediate();
  }
  return faults;
}

function layoutFaults({
  type,
  title,
  minutes,
  text,
  questions,
  cards,
  attachments,
  url,
  video,
  captions,
}: ActivityDocument): string[] {
  const holds = (file: string | null, kind: string): boolean => mediaTypeOf(file ?? '').startsWith(kind);
  const rules: [isBroken: boolean, fault: string][] = [
    [!title.trim(), 'Give it a title.'],
    [minutes < 1, 'Say how many minutes it takes.'],
    [type === 'resource' && !text.trim(), 'Write the notes.'],
    [attachments.some((each) => !each.title.trim()), 'Give each attachment a title.'],
    [
      attachments.some(({ file }) => !documentTypes.includes(mediaTypeOf(file))),
      'An attachment must be a PDF or a picture.',
    ],
    [type === 'flashcards' && cards.length === 0, 'Add a card.'],
    [cards.some(({ front, back }) => !front.trim() || !back.trim()), 'Fill in both sides of every card.'],
    [
      type === 'generic' && !httpsAddress.safeParse(url.trim()).success,
      'Give an address that starts with https://.',
    ],
    [type === 'video' && !holds(video, 'video/'), 'Upload the video.'],
    [type === 'video' && !holds(captions, 'text/vtt'), 'Upload captions, which also make the transcript.'],
    [type !== 'video' && type in firstQuestionTypes && questions.length === 0, 'Add a question.'],
    [
      type === 'question' && questions.length > 1,
      'This kind of activity holds one question. Use a quiz for more.',
    ],
  ];
  return rules.flatMap(([isBroken, fault]) => (isBroken ? fault : []));
}

function textFaults({ text, cards }: ActivityDocument): string[] {
  const inWords = (written: string): string[] => unique(typesettingFaults(written).flatMap(inPlainWords));
  return [
    ...inWords(text),
    ...cards.flatMap(({ front, back }, index) =>
      [front, back].flatMap(inWords).map((fault) => `Card ${index + 1}: ${fault}`),
    ),
  ];
}

function placeFaults({ type }: ActivityDocument, { at, schedule, question }: QuestionEntry): string[] {
  const isMarkedByPerson = questionType(question.type).guide !== undefined;
  if (type === 'paper')
    return schedule?.evidence.trim() && catalogue().grades.some(({ slug }) => slug === schedule.grade)
      ? typesettingFaults(schedule.evidence)
      : ['Give it a grade, and say what a right answer shows.'];
  if (type === 'video' && at <= 0) return ['Say when the video stops to ask it.'];
  if (type === 'matching' && question.type !== 'matching')
    return ['A matching activity holds only matching questions.'];
  if (type === 'task' && !isMarkedByPerson)
    return ['A written task holds only written answers and drawings.'];
  if (type !== 'task' && isMarkedByPerson)
    return ['Written answers and drawings are not marked at once. Put this in a written task.'];
  return [];
}
