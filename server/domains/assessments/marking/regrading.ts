import { isDeepStrictEqual } from 'node:util';
import { isEditable, taughtClassrooms } from '#server/domains/classrooms/index.ts';
import { draftOf, questionBy, questionRevision, saveOwnQuestion } from '#server/domains/curriculum/index.ts';
import { notify } from '#server/domains/notifications/index.ts';
import { audit } from '#server/platform/audit.ts';
import { db, isAnyOf, transaction } from '#server/platform/db/index.ts';
import type { markingApi } from '#shared/assessments/marking-api.ts';
import type { Regrade } from '#shared/assessments/marking-schemas.ts';
import { resultOf } from '#shared/assessments/results.ts';
import type { PaperItem } from '#shared/assessments/schemas.ts';
import { sitUrl } from '#shared/assessments/urls.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { invalid, orNotFound } from '#shared/kit/errors.ts';
import type { QuestionDraft } from '#shared/questions/draft.ts';
import { type Question, variantOf } from '#shared/questions/variant.ts';
import { filesOf } from '../files/index.ts';
import type { Taught } from '../policies.ts';
import { type AutomaticMarking, markAutomatically, seedAt, works } from '../questions.ts';
import { asSitting, lockScriptsOf, type Sitting, topicOf } from '../records.ts';
import { recordChanges } from './automatic.ts';
import { type MarkedScript, markedScripts } from './overview.ts';

type KeyChange = ParsedInputOf<typeof markingApi.regrade>;
type Affected = Sitting & { classroomName: string };
type Remarked = Regrade['changes'][number] &
  AutomaticMarking & { script: MarkedScript; sitting: Sitting; isByHand: boolean };

export async function keyOf({ content }: Sitting, position: number): Promise<QuestionDraft> {
  return draftOf(await questionRevision(orNotFound(content.items[position]).revisionId));
}

export async function previewRegrade(taught: Taught, change: KeyChange): Promise<Regrade> {
  const question = await correctedQuestion(taught, change);
  return summarise(await remark(await affectedBy(taught), change, question));
}

/** It reaches every sitting of the paper, in a common test or a catch-up, that this teacher may change. */
export async function regrade(taught: Taught, change: KeyChange): Promise<Regrade> {
  const { position, isVoid } = change;
  const question = await correctedQuestion(taught, change);
  return transaction(async () => {
    const sittings = await affectedBy(taught, true);
    const remarked = await remark(sittings, change, question);
    const revisionId = change.question && (await saveOwnQuestion(taught.member.id, question));
    for (const { id, content } of sittings) {
      const item = orNotFound(content.items[position]);
      const items = content.items.with(position, {
        ...item,
        revisionId: revisionId ?? item.revisionId,
        isVoid,
      });
      await db()
        .updateTable('sittings')
        .set({ content: JSON.stringify({ ...content, items }) })
        .where('id', '=', id)
        .execute();
    }
    for (const each of remarked) await store(each, position);
    await recordChanges(
      'regrade',
      taught.member.id,
      remarked.map(({ script, from, to }) => ({
        responseId: script.id,
        position,
        fromMark: from,
        toMark: to,
      })),
    );
    await audit('sitting.regraded', {
      actorId: taught.member.id,
      details: { sittingId: taught.sitting.id, position },
    });
    return summarise(remarked);
  });
}

async function correctedQuestion(
  { member, sitting: { content } }: Taught,
  { position, question: draft }: KeyChange,
): Promise<Question> {
  const current = await questionRevision(orNotFound(content.items[position]).revisionId);
  const question = draft ? await questionBy(member.id, draft) : current;
  const asSeen = ({ type, stem, prompt, template }: Question): unknown =>
    JSON.parse(JSON.stringify([type, stem.trim(), prompt, template]));
  if (!isDeepStrictEqual(asSeen(question), asSeen(current)))
    throw invalid({
      question: 'Only the key and the solution can change, since students have seen the question.',
    });
  return question;
}

async function affectedBy({ member, sitting }: Taught, locks = false): Promise<Affected[]> {
  const classrooms = (await taughtClassrooms(member.id)).filter(isEditable);
  const query = db()
    .selectFrom('sittings')
    .selectAll()
    .where('commonKey', '=', sitting.commonKey)
    .where(
      isAnyOf(
        'classroomId',
        classrooms.map(({ id }) => id),
      ),
    )
    .orderBy('id');
  const rows = await (locks ? query.forNoKeyUpdate() : query).execute();
  if (locks) for (const { id } of rows) await lockScriptsOf(id);
  return rows.map((row) => ({
    ...asSitting(row),
    classroomName: classrooms.find(({ id }) => id === row.classroomId)?.name ?? '',
  }));
}

async function remark(
  sittings: Affected[],
  { position, isVoid }: KeyChange,
  question: Question,
): Promise<Remarked[]> {
  const remarked: Remarked[] = [];
  for (const sitting of sittings) {
    const item: PaperItem = { ...orNotFound(sitting.content.items[position]), isVoid };
    const scripts = (await markedScripts(sitting)).filter(({ handedInAt }) => handedInAt);
    const files = (await filesOf(scripts.map(({ id }) => id))).filter((file) => file.position === position);
    for (const script of scripts) {
      const { answer, handMark, automaticMark } = orNotFound(script.answers[position]);
      const hasFiles = script.handIn === 'paper' || files.some(({ responseId }) => responseId === script.id);
      const seed = seedAt(script.seed, position);
      if (!works(() => variantOf(question, seed)))
        throw invalid({ question: `That key cannot be worked out for ${script.name}’s numbers.` });
      const marking = markAutomatically(sitting.content, item, variantOf(question, seed), {
        answer,
        hasFiles,
      });
      // A released result cannot go back to having no mark.
      if (script.releasedAt) marking.automaticMark ??= automaticMark;
      const to = handMark ?? marking.automaticMark;
      const after = resultOf(sitting.content, script.marks.with(position, to), script.grade);
      remarked.push({
        ...marking,
        script,
        sitting,
        name: script.name,
        classroomName: sitting.classroomName,
        from: handMark ?? automaticMark,
        to,
        before: script.result,
        after,
        isByHand: handMark !== null,
      });
    }
  }
  return remarked;
}

async function store(
  { script, sitting, automaticMark, misconception, from, to }: Remarked,
  position: number,
): Promise<void> {
  await db()
    .updateTable('answers')
    .set({ automaticMark, misconception })
    .where('responseId', '=', script.id)
    .where('position', '=', position)
    .execute();
  if (from === to || !script.releasedAt || !script.memberId) return;
  await notify([script.memberId], {
    topic: topicOf(sitting),
    title: `Marked again: ${sitting.title}`,
    detail: `Question ${position + 1} was corrected, and your mark changed.`,
    url: sitUrl(sitting.id),
  });
}

function summarise(remarked: Remarked[]): Regrade {
  const changes = remarked.filter(({ from, to }) => from !== to);
  const keptHandMarks = remarked.filter(({ isByHand }) => isByHand).length;
  return { changes, keptHandMarks, unchanged: remarked.length - changes.length - keptHandMarks };
}
