import type { Placing } from './schemas.ts';

export const teamNames = ['Kea', 'Tūī', 'Ruru', 'Weka', 'Kākā', 'Hoiho'];
export const countdownSeconds = 3;
export const studyRoundLength = 8;

const fullPoints = 1000;

export interface Contestant {
  team: number | null;
  /** The first question that they were there for. */
  firstPosition: number;
  /** By question. */
  points: Partial<Record<number, number>>;
}

/** `shareLeft` is how much of the time remained, or null without a speed bonus. Speed is worth at most half. */
export function pointsFor(isCorrect: boolean, shareLeft: number | null): number {
  if (!isCorrect) return 0;
  return Math.round((fullPoints * (1 + Math.min(1, Math.max(0, shareLeft ?? 1)))) / 2);
}

export function scoreOf({ points }: Pick<Contestant, 'points'>, counted: number[]): number {
  return sum(counted.map((position) => points[position] ?? 0));
}

/** A team gets its players' mean for each question, so neither its size nor a late arrival matters. */
export function teamScores(contestants: Contestant[], counted: number[]): Placing[] {
  const teams = teamNames.flatMap((name, team) => {
    const own = contestants.filter((contestant) => contestant.team === team);
    const means = counted.map((position) => {
      const present = own.filter(({ firstPosition }) => firstPosition <= position);
      return sum(present.map(({ points }) => points[position] ?? 0)) / Math.max(1, present.length);
    });
    return own.length > 0 ? { name, score: Math.round(sum(means)) } : [];
  });
  return ranked(teams);
}

/** Highest first. Equal scores share a place. */
export function ranked<Entry extends { score: number }>(entries: Entry[]): (Entry & { place: number })[] {
  const sorted = entries.toSorted((first, second) => second.score - first.score);
  return sorted.map((entry) => ({
    ...entry,
    place: 1 + sorted.findIndex(({ score }) => score === entry.score),
  }));
}

export function smallestTeam(teamCount: number, taken: (number | null)[]): number | null {
  const sizes = Array.from({ length: teamCount }, (_, team) => taken.filter((each) => each === team).length);
  return teamCount === 0 ? null : sizes.indexOf(Math.min(...sizes));
}

/** What the next right answer of a study round is worth, after `streak` in a row. */
export function streakPoints(streak: number): number {
  return 100 + 50 * Math.min(streak, 4);
}

export function studyScore(results: boolean[]): { score: number; streak: number; longestStreak: number } {
  let [score, streak, longestStreak] = [0, 0, 0];
  for (const isRight of results) {
    if (isRight) score += streakPoints(streak);
    streak = isRight ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return { score, streak, longestStreak };
}

const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number): string {
  return `${place}${endings[new Intl.PluralRules('en-NZ', { type: 'ordinal' }).select(place)] ?? 'th'}`;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
