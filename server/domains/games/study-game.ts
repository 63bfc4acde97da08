import { sql } from 'kysely';
import { classesOf } from '#server/domains/classrooms/index.ts';
import { catalogue, questionRevision, topicsFor, variantFor } from '#server/domains/curriculum/index.ts';
import {
  askedOnce,
  asLearner,
  enrolmentsQuery,
  judge,
  masteryQuery,
  type Run,
  type ServedQuestion,
  startRun,
  stateOf,
  unfinishedRun,
} from '#server/domains/learning/index.ts';
import { db } from '#server/platform/db/index.ts';
import { seal, unseal } from '#server/platform/sealing.ts';
import { type ActivityPlace, isTopic, type StandardOutline } from '#shared/curriculum/outline.ts';
import { studyRoundLength, studyScore } from '#shared/games/rules.ts';
import { orNotFound } from '#shared/kit/errors.ts';
import { interleaved, unique } from '#shared/kit/lists.ts';
import type { MarkedAnswer, RunState } from '#shared/learning/api.ts';
import { isSecure } from '#shared/learning/mastery.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { candidatesIn, drawForGame } from './questions.ts';

const skillsInRound = 4;
const demoStandards = ['32406', '91947', '91261'];

/** Carries on with a round that was left unfinished. */
export function openStudyRound(memberId: number): Promise<Run> {
  return asLearner(memberId, async () => {
    const unfinished = await unfinishedRun(memberId, 'study-game');
    if (unfinished) return unfinished;
    const subSkills = (await skillsToStudy(memberId)).map(({ subSkill }) => subSkill);
    return startRun({ memberId, kind: 'study-game' }, await drawForGame(subSkills, studyRoundLength));
  });
}

/** Weakest first. Where there are too few weak skills, the start of the student's own standards makes up the number. */
export async function skillsToStudy(memberId: number): Promise<ActivityPlace[]> {
  const tried = (await masteryQuery(memberId).execute()).filter(({ recent }) => recent.length > 0);
  const shareRight = (recent: boolean[]): number => recent.filter(Boolean).length / recent.length;
  const weakIds = tried
    .filter((record) => !isSecure(record))
    .sort((first, second) => shareRight(first.recent) - shareRight(second.recent))
    .map(({ subSkillId }) => subSkillId);
  const secureIds = new Set(tried.filter(isSecure).map(({ subSkillId }) => subSkillId));
  const freshIds = lowestSubSkillIds(await standardsOf(memberId)).filter((id) => !secureIds.has(id));
  const topics = await topicsFor(memberId, 'study');
  const places = placesOf([...weakIds, ...freshIds, ...demoSubSkillIds()]);
  return firstPlayable(places.filter(({ standard }) => !isTopic(standard) || topics.includes(standard)));
}

export async function bestScoreOf(memberId: number): Promise<number> {
  const { rows } = await sql<{ results: boolean[] }>`
    select array_agg(is_correct order by position) as results from runs join attempts on run_id = id
    where member_id = ${memberId} and kind = 'study-game' and finished_at is not null group by id`.execute(
    db(),
  );
  return Math.max(0, ...rows.map(({ results }) => studyScore(results).score));
}

/** A ticket is a question's revision and seed, sealed so that a visitor can neither read nor choose them. */
export async function demoRound(): Promise<{ run: RunState; tickets: string[] }> {
  const subSkills = (await firstPlayable(placesOf(demoSubSkillIds()))).map(({ subSkill }) => subSkill);
  const tickets = (await drawForGame(subSkills, studyRoundLength)).map(({ revisionId, seed }, position) =>
    seal('study-game', [position, revisionId, seed].join()),
  );
  const questions = [];
  for (const ticket of tickets) questions.push(stateOf(await servedBy(ticket)));
  return { run: { id: 1, kind: 'study-game', length: questions.length, questions }, tickets };
}

export async function answerDemo(ticket: string, response: Fields | null): Promise<MarkedAnswer> {
  const served = await servedBy(ticket);
  const result = judge(served, response);
  if ('advice' in result) return { question: stateOf(served), advice: result.advice };
  return { question: stateOf({ ...served, tries: [result] }), advice: null };
}

async function servedBy(ticket: string): Promise<ServedQuestion> {
  const [position = 0, revisionId = 0, seed = 0] = orNotFound(unseal('study-game', ticket))
    .split(',')
    .map(Number);
  return { ...askedOnce(variantFor(await questionRevision(revisionId), seed)), position };
}

async function standardsOf(memberId: number): Promise<StandardOutline[]> {
  const { standardsById, subjectsById } = catalogue();
  const classes = (await classesOf(memberId)).filter(({ status }) => status === 'member');
  const enrolments = await enrolmentsQuery(memberId).execute();
  return [
    ...classes.flatMap(({ standardIds }) => standardIds).flatMap((id) => standardsById.get(id) ?? []),
    ...enrolments.flatMap(({ subjectId }) => subjectsById.get(subjectId)?.standards ?? []),
  ];
}

function demoSubSkillIds(): number[] {
  return lowestSubSkillIds(
    demoStandards.flatMap((number) => catalogue().standardsByNumber.get(number) ?? []),
  );
}

function lowestSubSkillIds(standards: StandardOutline[]): number[] {
  return interleaved(standards.map(({ skills }) => skills.flatMap(({ grades }) => grades[0]?.id ?? [])));
}

function placesOf(subSkillIds: number[]): ActivityPlace[] {
  return unique(subSkillIds).flatMap((id) => catalogue().placesBySubSkillId.get(id) ?? []);
}

async function firstPlayable(places: ActivityPlace[]): Promise<ActivityPlace[]> {
  const chosen = [];
  for (const place of places) {
    if ((await candidatesIn(place.subSkill)).length > 0) chosen.push(place);
    if (chosen.length === skillsInRound) break;
  }
  return chosen;
}
