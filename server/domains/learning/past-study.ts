import { type Insertable, sql } from 'kysely';
import type { Tables } from '#server/db/tables.ts';
import {
  activityContent,
  currentQuestions,
  questionRevision,
  variantFor,
} from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import { insertMany } from '#server/platform/db/insert-many.ts';
import type { ActivityPlace } from '#shared/curriculum/outline.ts';
import { minute } from '#shared/kit/dates.ts';
import { inTurn } from '#shared/kit/lists.ts';
import { triesPerQuestion } from '#shared/learning/api.ts';
import { isSecure } from '#shared/learning/mastery.ts';
import { quizScore } from '#shared/learning/progress.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';
import { asStored, isMilestone, type TryRecord, untried, withTry } from './mastery.ts';
import { judge, outcomeOf, type ServedQuestion } from './served-question.ts';

export interface Occasion {
  memberId: number;
  place: ActivityPlace;
  moment: Date;
}

export interface Answerer {
  seed: () => number;
  /** The responses to give, in order. Null is "I don't know". */
  responses: (variant: QuestionVariant) => (Fields | null)[];
}

type Row<Table extends keyof Tables> = Insertable<Tables[Table]>;
type Asked = ServedQuestion & { revisionId: number; seed: number; moment: Date };

/**
 * Study that took place earlier, by members with no record in its standards. It is marked and counted by the same code
 * as live answers, but held in memory and stored in bulk, since a statement for each answer would take minutes.
 */
export class PastStudy {
  readonly #quizzes = new Map<number, { revisionIds: number[]; ask: number }>();
  readonly #runs: (Occasion & { questions: Asked[]; score: number | null; finishedAt: Date })[] = [];
  readonly #progress = new Map<string, Row<'activityProgress'>>();
  readonly #records = new Map<string, { record: TryRecord; row: Row<'masteries'> }>();
  readonly #changes: Row<'masteryChanges'>[] = [];
  readonly #enrolments = new Map<string, Row<'subjectEnrolments'>>();
  readonly #timesTaken = new Map<string, number>();

  complete({ memberId, place: { activity, standard }, moment }: Occasion, score: number | null = null): void {
    const key = `${memberId}:${activity.id}`;
    const { completedAt = moment, highScore } = this.#progress.get(key) ?? {};
    const best = score === null ? null : Math.max(score, highScore ?? 0);
    this.#progress.set(key, {
      memberId,
      activityId: activity.id,
      openedAt: moment,
      completedAt,
      highScore: best,
    });
    this.#enrolments.set(`${memberId}:${standard.subjectLevelId}`, {
      memberId,
      subjectId: standard.subjectLevelId,
    });
  }

  /** Returns whether the quiz's sub-skill is then secure. */
  async takeQuiz(occasion: Occasion, answerer: Answerer): Promise<boolean> {
    const questions: Asked[] = [];
    for (const [position, revisionId] of (await this.#nextQuestions(occasion)).entries()) {
      const [revision, seed] = [await questionRevision(revisionId), answerer.seed()];
      const moment = new Date(occasion.moment.getTime() + (position + 1) * minute);
      const rules = { triesAllowed: triesPerQuestion, offersHints: true, hintsUsed: 0, selfGrade: null };
      questions.push({
        ...rules,
        position,
        revisionId,
        seed,
        moment,
        variant: () => variantFor(revision, seed),
        tries: [],
      });
    }
    const records = questions.map((asked) => this.#count(occasion, answered(asked, answerer)));
    const [score, finishedAt] = [
      quizScore(questions.map(outcomeOf)),
      questions.at(-1)?.moment ?? occasion.moment,
    ];
    this.#runs.push({ ...occasion, questions, score, finishedAt });
    this.complete({ ...occasion, moment: finishedAt }, score);
    return isSecure(records.at(-1));
  }

  async store(): Promise<void> {
    await this.#storeRuns();
    await insertMany('activityProgress', [...this.#progress.values()]);
    await insertMany(
      'masteries',
      Array.from(this.#records.values(), ({ row }) => row),
    );
    await insertMany('masteryChanges', this.#changes);
    await insertMany('subjectEnrolments', [...this.#enrolments.values()]);
  }

  async #nextQuestions({ memberId, place: { activity } }: Occasion): Promise<number[]> {
    const { revisionIds, ask } = this.#quizzes.get(activity.id) ?? (await readQuiz(activity.id));
    const before = this.#timesTaken.get(`${memberId}:${activity.id}`) ?? 0;
    this.#quizzes.set(activity.id, { revisionIds, ask });
    this.#timesTaken.set(`${memberId}:${activity.id}`, before + 1);
    return inTurn(revisionIds, ask, ask * before);
  }

  #count({ memberId, place: { subSkill } }: Occasion, { tries: [first], moment }: Asked): TryRecord {
    const [key, identity] = [`${memberId}:${subSkill.id}`, { memberId, subSkillId: subSkill.id }];
    const before = this.#records.get(key)?.record ?? untried;
    const record = withTry(
      before,
      { isRight: first?.isCorrect === true, misconception: first?.misconception ?? null },
      moment,
    );
    if (isMilestone(before, record))
      this.#changes.push({ ...identity, isSecure: isSecure(record), changedAt: moment });
    this.#records.set(key, { record, row: { ...identity, ...asStored(record, moment) } });
    return record;
  }

  async #storeRuns(): Promise<void> {
    const { rows } = await sql<{ id: number }>`
      select nextval(pg_get_serial_sequence('runs', 'id'))::integer as id from generate_series(1, ${this.#runs.length}::integer)`.execute(
      db(),
    );
    const runs = this.#runs.map((run, index) => ({ ...run, id: rows[index]?.id ?? 0 }));
    const asked = runs.flatMap(({ id, place, questions }) =>
      questions.map((question) => ({ ...question, runId: id, subSkillId: place.subSkill.id })),
    );
    await insertMany(
      'runs',
      runs.map(({ id, memberId, place, questions, moment, finishedAt, score }) => ({
        id,
        memberId,
        kind: 'activity' as const,
        activityId: place.activity.id,
        length: questions.length,
        startedAt: moment,
        finishedAt,
        score,
      })),
    );
    await insertMany(
      'runQuestions',
      asked.map(({ runId, position, revisionId, seed, subSkillId }) => ({
        runId,
        position,
        revisionId,
        seed,
        subSkillId,
      })),
    );
    await insertMany('attempts', asked.flatMap(attemptRows));
  }
}

async function readQuiz(activityId: number): Promise<{ revisionIds: number[]; ask: number }> {
  const revisionIds = (await currentQuestions([activityId])).map(({ revisionId }) => revisionId);
  return { revisionIds, ask: (await activityContent(activityId)).ask ?? revisionIds.length };
}

function answered(asked: Asked, { responses }: Answerer): Asked {
  for (const response of [...responses(asked.variant()), null]) {
    const result = outcomeOf(asked) === 'open' && judge(asked, response);
    if (result && !('advice' in result)) asked.tries.push(result);
  }
  return asked;
}

function attemptRows({ runId, position, tries, moment }: Asked & { runId: number }): Row<'attempts'>[] {
  return tries.map(({ response, isCorrect, misconception }, index) => ({
    runId,
    position,
    tryNumber: index + 1,
    response: response && JSON.stringify(response),
    isCorrect,
    misconception,
    createdAt: moment,
  }));
}
