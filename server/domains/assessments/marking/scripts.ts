import { sql } from 'kysely';
import { finishedState } from '#server/domains/learning/index.ts';
import { db, isAnyOf } from '#server/platform/db/index.ts';
import type { AnswerGroup, AnswerToMark, ScriptToMark } from '#shared/assessments/marking-schemas.ts';
import { resultOf } from '#shared/assessments/results.ts';
import { formatDeadline } from '#shared/kit/dates.ts';
import { conflict, orNotFound } from '#shared/kit/errors.ts';
import { groupBy, unique } from '#shared/kit/lists.ts';
import { fullName } from '#shared/members/names.ts';
import { filesOf } from '../files/index.ts';
import { variantAt } from '../questions.ts';
import { type Answer, answersIn, markOf, type Script, scriptsIn, type Sitting } from '../records.ts';

const causes = { hand: 'Marked', regrade: 'Regraded', 'late-answer': 'Late answer accepted' };

export async function scriptToMark(sitting: Sitting, script: Script): Promise<ScriptToMark> {
  if (!script.handedInAt) throw conflict('That script has not been handed in.');
  const answers = await answersIn([script.id]);
  return {
    ...script,
    name: fullName(script),
    marking: sitting.content.marking,
    result: resultOf(sitting.content, answers.map(markOf), script.grade),
    answers: await forMarking(sitting, [script], answers),
  };
}

/** For a second marker, who must not be swayed by the first. */
export async function unmarkedScript(sitting: Sitting, script: Script): Promise<ScriptToMark> {
  const marked = await scriptToMark(sitting, script);
  const answers = marked.answers.map((answer) => ({
    ...answer,
    mark: answer.automaticMark,
    handMark: null,
    comment: '',
    annotations: [],
    history: [],
  }));
  return {
    ...marked,
    answers,
    grade: null,
    comment: '',
    result: resultOf(
      sitting.content,
      answers.map(({ mark }) => mark),
    ),
  };
}

/** Answers are one group while the question, the answer and its marking are all the same. Those needing a person come first. */
export async function answerGroups(sitting: Sitting, position: number): Promise<AnswerGroup[]> {
  orNotFound(sitting.content.items[position]);
  const scripts = (await scriptsIn(sitting.id)).filter(({ handIn }) => handIn !== null && handIn !== 'paper');
  const rows = (await answersIn(scripts.map(({ id }) => id))).filter((row) => row.position === position);
  const keyed = (await forMarking(sitting, scripts, rows)).map((answer) => ({
    answer,
    likeness: likenessOf(answer),
  }));
  const alike = groupBy(keyed, 'likeness');
  return unique(keyed.map(({ likeness }) => likeness))
    .map((likeness) => ({
      answer: orNotFound(alike(likeness)[0]).answer,
      scripts: alike(likeness).map(({ answer: { responseId, version } }) => ({
        responseId,
        version,
        name: orNotFound(scripts.find(({ id }) => id === responseId)).name,
      })),
    }))
    .sort(
      (first, second) =>
        Number(first.answer.automaticMark !== null) - Number(second.answer.automaticMark !== null),
    );
}

/** Blanks are alike whatever numbers they were given. */
function likenessOf({
  question,
  files,
  late,
  responseId,
  mark,
  handMark,
  comment,
  annotations,
}: AnswerToMark): string {
  if (files.length > 0 || late) return String(responseId);
  const given = question.lastResponse && [question.stemHtml, question.view, question.lastResponse];
  return JSON.stringify([given, mark, handMark, comment, annotations], (name, value: unknown) =>
    name === 'text' && typeof value === 'string' ? value.trim().replace(/\s+/g, ' ') : value,
  );
}

async function forMarking({ content }: Sitting, scripts: Script[], rows: Answer[]): Promise<AnswerToMark[]> {
  const ids = scripts.map(({ id }) => id);
  const [filesIn, historyIn] = [
    groupBy(await filesOf(ids), 'responseId'),
    groupBy(await historyOf(ids), 'responseId'),
  ];
  const answers: AnswerToMark[] = [];
  for (const row of rows) {
    const { responseId, position, lateAt } = row;
    const isHere = (other: { position: number }): boolean => other.position === position;
    answers.push({
      ...row,
      question: finishedState(
        await variantAt(content, orNotFound(scripts.find(({ id }) => id === responseId)).seed, position),
        row.answer,
      ),
      points: orNotFound(content.items[position]).points,
      mark: markOf(row),
      version: row.markVersion,
      files: filesIn(responseId).filter(isHere),
      late: lateAt && { answer: row.lateAnswer, at: lateAt.toISOString() },
      history: historyIn(responseId)
        .filter(isHere)
        .map(({ words }) => words),
    });
  }
  return answers;
}

async function historyOf(
  responseIds: number[],
): Promise<{ responseId: number; position: number; words: string }[]> {
  const rows = await db()
    .selectFrom('markChanges')
    .leftJoin('members', 'members.id', 'markChanges.teacherId')
    .selectAll('markChanges')
    .select(sql<string>`coalesce(first_name || ' ' || last_name, 'a teacher')`.as('teacherName'))
    .where(isAnyOf('responseId', responseIds))
    .orderBy('markChanges.id')
    .execute();
  return rows.map(({ responseId, position, cause, fromMark, toMark, teacherName, changedAt }) => ({
    responseId,
    position,
    words: `${causes[cause]} by ${teacherName}, ${formatDeadline(changedAt)}: ${fromMark ?? 'no mark'} to ${toMark ?? 'no mark'}`,
  }));
}
