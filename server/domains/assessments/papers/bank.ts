import {
  type BankQuestion,
  bankQuestionsWith,
  catalogue,
  draftOf,
  libraryQuestions,
  ownQuestions,
  questionBy,
  questionRevision,
  saveOwnQuestion,
  standardFor,
  topicsFor,
  typeset,
  variantFor,
} from '#server/domains/curriculum/index.ts';
import { verifiedSchoolId } from '#server/domains/members/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { QuestionCard } from '#shared/assessments/papers-api.ts';
import { hasLessons, type StandardOutline } from '#shared/curriculum/outline.ts';
import { notFound, orNotFound } from '#shared/kit/errors.ts';
import { unique } from '#shared/kit/lists.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import { questionType } from '#shared/questions/registry.ts';

/** The standard's questions that this teacher may use, and how many more a verified teacher could. */
export async function usableIn(
  teacher: Member,
  standard: StandardOutline,
): Promise<{ usable: BankQuestion[]; withheld: number }> {
  const all = await libraryQuestions(standard);
  const usable = all.filter(await entitlementOf(teacher));
  return { usable, withheld: all.length - usable.length };
}

export async function bankFor(
  teacher: Member,
  standardId?: number,
): Promise<{ questions: QuestionCard[]; withheld: number }> {
  if (!standardId) return { questions: await cardsOf(await ownQuestions(teacher.id)), withheld: 0 };
  const { usable, withheld } = await usableIn(teacher, orNotFound(await standardFor(teacher.id, standardId)));
  return { questions: await cardsOf(usable), withheld };
}

/** Refuses if any is not the teacher's to use. */
export async function usableQuestions(teacher: Member, revisionIds: number[]): Promise<BankQuestion[]> {
  const wanted = unique(revisionIds);
  const found = (await bankQuestionsWith(wanted)).filter(await entitlementOf(teacher));
  if (found.length < wanted.length) throw notFound('A question is not one that you can use.');
  return found;
}

export async function draftFor(teacher: Member, revisionId: number): Promise<QuestionDraft> {
  await usableQuestions(teacher, [revisionId]);
  return draftOf(await questionRevision(revisionId));
}

export async function saveQuestion(
  teacher: Member,
  draft: QuestionDraft,
  editOf?: number,
): Promise<QuestionCard> {
  const [original] = await usableQuestions(teacher, editOf ? [editOf] : []);
  const revisionId = await saveOwnQuestion(
    teacher.id,
    await questionBy(teacher.id, draft),
    original?.authorId === teacher.id ? original.questionId : undefined,
  );
  return orNotFound((await cardsOf(await bankQuestionsWith([revisionId])))[0]);
}

export async function cardsOf(questions: BankQuestion[]): Promise<QuestionCard[]> {
  const cards: QuestionCard[] = [];
  for (const { revisionId, subSkillId, usage, isFromLibrary } of questions) {
    const revision = await questionRevision(revisionId);
    const place = catalogue().placesBySubSkillId.get(subSkillId ?? 0);
    cards.push({
      revisionId,
      subSkillId,
      type: revision.type,
      stemHtml: typeset.block(variantFor(revision, 1).stem),
      topic: place?.skill.title ?? null,
      gradePosition: place?.subSkill.grade.position ?? null,
      source: isFromLibrary ? usage : 'own',
      isRandomised: revision.template !== null,
      isMarkedByPerson: questionType(revision.type).guide !== undefined,
    });
  }
  return cards;
}

/** Anyone can say that they are a teacher, so the library's secure questions need a verified one. */
async function entitlementOf(teacher: Member): Promise<(question: BankQuestion) => boolean> {
  const isVerified = teacher.isStaff || (await verifiedSchoolId(teacher.id)) !== null;
  const offered = [...catalogue().libraryStandards.filter(hasLessons), ...(await topicsFor(teacher.id))];
  const offeredIds = new Set(offered.map(({ id }) => id));
  return ({ standardId, usage, authorId }) =>
    standardId === null
      ? authorId === teacher.id
      : offeredIds.has(standardId) && (usage === 'practice' || isVerified);
}
