import { faultsIn } from '#server/domains/studio/index.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import type { Member } from '#server/platform/sessions.ts';
import { isSameDocument } from '#shared/kit/documents.ts';
import {
  type ActivityDocument,
  blankDocument,
  newEntry,
  type QuestionEntry,
} from '#shared/studio/activity-fields.ts';
import { asDraft, readNotes, readQuestions } from './format.ts';

export interface Checked {
  /** What passed, if anything did. */
  document?: ActivityDocument;
  faults: string[];
}

export async function checkReply(
  member: Member,
  reply: string,
  wanted: { kind: string; count: number },
): Promise<Checked> {
  try {
    return await (wanted.kind === 'notes'
      ? checkNotes(member, reply)
      : checkQuestions(member, reply, wanted.count));
  } catch (error) {
    return { faults: [errorMessage(error)] };
  }
}

async function checkNotes(member: Member, reply: string): Promise<Checked> {
  const { title, markdown } = readNotes(reply);
  const document = { ...blankDocument('resource', title), text: markdown };
  const faults = await contentFaults(member, document);
  return faults.length > 0 ? { faults } : { document, faults };
}

async function checkQuestions(member: Member, reply: string, count: number): Promise<Checked> {
  const { title, questions } = readQuestions(reply);
  const quiz = blankDocument('quiz', title);
  const passed: QuestionEntry[] = [];
  const faults: string[] = [];
  for (const [index, question] of questions.slice(0, count).entries()) {
    try {
      const entry = newEntry(asDraft(question));
      const [fault] = await contentFaults(member, { ...quiz, questions: [entry] });
      if (fault) throw new Error(fault.replace(/^Question 1: /, ''));
      if (passed.some((earlier) => isSameDocument(earlier.question, entry.question)))
        throw new Error('It repeats another.');
      passed.push(entry);
    } catch (error) {
      faults.push(`Question ${index + 1}: ${errorMessage(error)}`);
    }
  }
  if (questions.length < count)
    faults.push(`The AI wrote only ${questions.length} of the ${count} asked for.`);
  return passed.length > 0
    ? { document: { ...quiz, minutes: 2 * passed.length, questions: passed }, faults }
    : { faults };
}

/** Within the time limit even for the library, since nobody has read this text yet. */
function contentFaults(member: Member, document: ActivityDocument): Promise<string[]> {
  return faultsIn(document, null, { member, isForLibrary: false });
}
