import type { SkillOutline, StandardOutline } from '#shared/curriculum/outline.ts';
import { day } from '#shared/kit/dates.ts';
import { tally, unique } from '#shared/kit/lists.ts';
import { counted, inWords } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { gradeReached } from '#shared/learning/mastery.ts';
import { notYetGrade } from '#shared/learning/question-state.ts';
import type { Gap, MasteryChange, SkillStandings } from '#shared/learning/standings.ts';
import type { Concern, Reteaching } from './insights-api.ts';

type Tried = Pick<SkillStandings, 'secure' | 'gaps'>;

const mostToReteach = 3;
const shareWorthReteaching = 0.25;
const triesUntilStuck = 9;
const daysUntilAway = 7;
const daysBehindClass = 5;

export const levelTones: Tone[] = ['error', 'achieved', 'merit', 'excellence'];

export function levelNamesOf({ skills }: StandardOutline): string[] {
  const names = [notYetGrade];
  for (const { grade } of skills.flatMap(({ grades }) => grades)) names[grade.position + 1] = grade.name;
  return Array.from(names, (name: string | undefined) => name ?? '');
}

/** 0 for not yet, then one more for each grade. Null for a skill that has not been tried. */
export function levelIn(skill: SkillOutline, tried: Tried | undefined): number | null {
  if (!tried) return null;
  const grade = gradeReached(skill, (id) => tried.secure.includes(id));
  if (grade) return grade.position + 1;
  return skill.grades.some(({ id }) => hasTried(tried, id)) ? 0 : null;
}

/** The lowest grade that is not secure, or the top one when all are. */
export function nextGradeIn(
  skill: SkillOutline,
  tried: Tried | undefined,
): SkillOutline['grades'][number] | undefined {
  return skill.grades.find(({ id }) => !tried?.secure.includes(id)) ?? skill.grades.at(-1);
}

/** Each skill's lowest grade that a quarter of those who tried it have missed. Lower grades first, then more students. */
export function worthReteaching({ skills }: StandardOutline, standings: SkillStandings[]): Reteaching[] {
  return skills
    .flatMap((skill) => {
      for (const [position, subSkill] of skill.grades.entries()) {
        const triers = standings.filter((standing) => hasTried(standing, subSkill.id));
        const behind = triers.filter(
          (standing) => nextGradeIn(skill, standing) === subSkill && gapIn(standing, subSkill.id),
        );
        if (behind.length > 0 && behind.length >= shareWorthReteaching * triers.length)
          return { position, skill, subSkill, tried: triers.length, behind };
      }
      return [];
    })
    .sort((first, second) => first.position - second.position || second.behind.length - first.behind.length)
    .slice(0, mostToReteach)
    .map(({ skill, subSkill, tried, behind }) => ({
      skillId: skill.id,
      gradeName: subSkill.grade.name,
      tried,
      studentIds: behind.map(({ memberId }) => memberId),
      misconception: commonestSlip(behind, subSkill.id),
    }));
}

/** Away and not started are judged against the class, so that holidays and new topics flag nobody. */
export function whomToCheckOn(
  standard: StandardOutline,
  studentIds: number[],
  standings: SkillStandings[],
  now: number,
): Concern[] {
  const times = standings.map(({ lastTriedAt }) => lastTriedAt).sort((first, second) => first - second);
  const classLastTriedAt = times[Math.floor(times.length / 2)] ?? 0;
  const started = new Set(standings.map(({ memberId }) => memberId));
  const notStarted = 2 * started.size < studentIds.length ? [] : studentIds.filter((id) => !started.has(id));
  const isAway = ({ lastTriedAt }: SkillStandings): boolean =>
    now - lastTriedAt >= daysUntilAway * day && classLastTriedAt - lastTriedAt >= daysBehindClass * day;
  return [
    ...standings
      .filter((standing) => !isAway(standing))
      .flatMap((standing) => stuckPoint(standard, standing) ?? [])
      .sort((first, second) => second.tries - first.tries)
      .map(({ memberId, tries, skill }) =>
        concern(memberId, 'stuck', inWords(`${counted(tries, 'try', 'tries')} at ${skill.title}`), skill.id),
      ),
    ...standings
      .filter(isAway)
      .sort((first, second) => first.lastTriedAt - second.lastTriedAt)
      .map(({ memberId, lastTriedAt }) =>
        concern(memberId, 'away', `No answers for ${Math.floor((now - lastTriedAt) / day)} days`),
      ),
    ...notStarted.map((id) => concern(id, 'not-started', 'No answers yet')),
  ];
}

/** How many skills stood at each level just before each of some moments. Both lists are oldest first. */
export function levelsOverTime(
  standard: StandardOutline,
  changes: MasteryChange[],
  moments: number[],
): number[][] {
  const states = new Map<number, Map<number, boolean>>();
  let applied = 0;
  return moments.map((moment) => {
    for (let change = changes[applied]; change && change.changedAt < moment; change = changes[++applied]) {
      states.set(
        change.memberId,
        (states.get(change.memberId) ?? new Map<number, boolean>()).set(change.subSkillId, change.isSecure),
      );
    }
    const levels = Array.from(states.values(), triedFrom).flatMap((tried) =>
      standard.skills.map((skill) => levelIn(skill, tried)),
    );
    return levelNamesOf(standard).map((_, level) => levels.filter((each) => each === level).length);
  });
}

function triedFrom(states: Map<number, boolean>): Tried {
  const ids = [...states.keys()];
  return {
    secure: ids.filter((id) => states.get(id)),
    gaps: ids.filter((id) => !states.get(id)).map((id) => [id, 1, []]),
  };
}

function commonestSlip(standings: SkillStandings[], subSkillId: number): Reteaching['misconception'] {
  const [commonest] = tally(standings.flatMap((standing) => unique(gapIn(standing, subSkillId)?.[2] ?? [])));
  return commonest ? { name: commonest.item, students: commonest.count } : null;
}

/** Only the lowest grade counts. Many tries at a higher one are ambition, not trouble. */
function stuckPoint(
  { skills }: StandardOutline,
  standing: SkillStandings,
): { memberId: number; tries: number; skill: SkillOutline } | undefined {
  const points = skills.map((skill) => ({
    memberId: standing.memberId,
    skill,
    tries: gapIn(standing, skill.grades[0]?.id ?? 0)?.[1] ?? 0,
  }));
  return points
    .filter(({ tries }) => tries >= triesUntilStuck)
    .sort((first, second) => second.tries - first.tries)[0];
}

function concern(
  studentId: number,
  kind: Concern['kind'],
  detail: string,
  skillId: number | null = null,
): Concern {
  return { studentId, kind, detail, skillId };
}

function gapIn({ gaps }: Tried, subSkillId: number): Gap | undefined {
  return gaps.find((gap) => gap[0] === subSkillId);
}

function hasTried(tried: Tried, subSkillId: number): boolean {
  return tried.secure.includes(subSkillId) || gapIn(tried, subSkillId) !== undefined;
}
