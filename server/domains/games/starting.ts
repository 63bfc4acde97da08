import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import { standardsOf, type TaughtClassroom } from '#server/domains/classrooms/index.ts';
import { now } from '#server/platform/clock.ts';
import { db, isoText, lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { type SkillOutline, standardLabel } from '#shared/curriculum/outline.ts';
import type { gamesApi } from '#shared/games/api.ts';
import type { GameSummary } from '#shared/games/schemas.ts';
import type { OutputOf, ParsedInputOf } from '#shared/kit/endpoint.ts';
import { conflict, invalid } from '#shared/kit/errors.ts';
import { counted } from '#shared/kit/text.ts';
import { finishGame } from './finishing.ts';
import { candidatesIn, drawForGame } from './questions.ts';

export async function startGame(
  classroom: TaughtClassroom,
  { skills: skillIds, length, grades, seconds, teams, hasSpeedBonus }: ParsedInputOf<typeof gamesApi.start>,
): Promise<{ id: number }> {
  const skills = chosenSkills(classroom, skillIds);
  const questions = await drawForGame(
    skills.flatMap((skill) => skill.grades.slice(0, grades)),
    length,
  );
  if (questions.length === 0)
    throw invalid({ skills: 'Those skills have no choice or typed questions at that difficulty.' });
  const earlier = await unfinishedGameOf(classroom.id);
  if (earlier) await finishGame(earlier.id);

  return transaction(async () => {
    await lockUntilCommit('game-pins');
    if (await unfinishedGameOf(classroom.id)) throw conflict('This class has just started another game.');
    const game = await db()
      .insertInto('games')
      .values({
        classroomId: classroom.id,
        title: titleFor(skills),
        pin: await unusedPin(),
        length: questions.length,
        teamCount: teams,
        seconds: seconds || null,
        hasSpeedBonus: hasSpeedBonus && seconds > 0,
        createdAt: now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    const rows = questions.map((question, position) => ({ gameId: game.id, position, ...question }));
    await db().insertInto('gameQuestions').values(rows).execute();
    return game;
  });
}

export async function playableSkills(classroom: TaughtClassroom): Promise<OutputOf<typeof gamesApi.skills>> {
  const standards = [];
  for (const standard of standardsOf(classroom)) {
    const skills = [];
    for (const skill of standard.skills) if (await isPlayable(skill)) skills.push(skill);
    if (skills.length > 0) standards.push({ id: standard.id, label: standardLabel(standard), skills });
  }
  return standards;
}

export function gamesOf(classroomId: number): Promise<GameSummary[]> {
  return db()
    .selectFrom('games')
    .select([
      'id',
      'title',
      isoText('createdAt').as('createdAt'),
      sql<boolean>`phase = 'finished'`.as('isOver'),
      sql<number>`(select count(*) from game_players where game_id = games.id and not is_removed)`.as(
        'playerCount',
      ),
    ])
    .where('classroomId', '=', classroomId)
    .orderBy('id', 'desc')
    .limit(100)
    .execute();
}

async function isPlayable({ grades }: SkillOutline): Promise<boolean> {
  for (const subSkill of grades) if ((await candidatesIn(subSkill)).length > 0) return true;
  return false;
}

function chosenSkills(classroom: TaughtClassroom, ids: number[]): SkillOutline[] {
  const skills = standardsOf(classroom)
    .flatMap((standard) => standard.skills)
    .filter(({ id }) => ids.includes(id));
  if (skills.length < new Set(ids).size)
    throw invalid({ skills: 'Choose skills from the class’s standards.' });
  return skills;
}

function titleFor([first, ...others]: SkillOutline[]): string {
  return `${first?.title}${others.length > 0 ? ` and ${counted(others.length, 'other skill')}` : ''}`;
}

function unfinishedGameOf(classroomId: number): Promise<{ id: number } | undefined> {
  return db()
    .selectFrom('games')
    .select('id')
    .where('classroomId', '=', classroomId)
    .where('phase', '!=', 'finished')
    .executeTakeFirst();
}

async function unusedPin(): Promise<string> {
  const pin = String(randomInt(100_000, 1_000_000));
  const holder = await db()
    .selectFrom('games')
    .select('id')
    .where('pin', '=', pin)
    .where('phase', '!=', 'finished')
    .executeTakeFirst();
  return holder ? unusedPin() : pin;
}
