import { counted, percentage } from '#shared/kit/text.ts';
import type { Tone } from '#shared/kit/theme.ts';
import { type GradeSlug, gradeSlugs, type PaperContent, type PaperItem } from './schemas.ts';
import type { Result, StudentAssessment } from './sit-api.ts';

type Method = PaperContent['marking'];
export type Scheme = Pick<PaperContent, 'marking' | 'cutScores'> & { items: Pick<PaperItem, 'points'>[] };

export const gradeWording: Record<GradeSlug, { tone: Tone; words: string }> = {
  'not-achieved': { tone: 'error', words: 'Not Achieved' },
  achieved: { tone: 'achieved', words: 'Achieved' },
  merit: { tone: 'merit', words: 'Merit' },
  excellence: { tone: 'excellence', words: 'Excellence' },
};

export const gradeScores = ['N0', 'N1', 'N2', 'A3', 'A4', 'M5', 'M6', 'E7', 'E8'];

export const methodNames: Record<Method, string> = {
  points: 'Points',
  'grade-scores': 'Grade scores',
  holistic: 'Holistic guide',
};

/** `given` is the marker's own grade, which only a holistic paper has. */
export function resultOf(
  { marking, cutScores, items }: Scheme,
  marks: (number | null)[],
  given: GradeSlug | null = null,
): Result {
  if (marking === 'holistic') return { total: null, outOf: null, grade: given, isComplete: given !== null };
  const total = marks.reduce<number>((sum, mark) => sum + (mark ?? 0), 0);
  const isComplete = items.every((_, position) => typeof marks[position] === 'number');
  const grade =
    isComplete && cutScores.length > 0
      ? gradeSlugs[cutScores.filter((cut) => total >= cut).length]
      : undefined;
  return { total, outOf: totalPoints(items), grade: grade ?? null, isComplete };
}

export function totalPoints(items: Scheme['items']): number {
  return items.reduce((sum, { points }) => sum + points, 0);
}

/** Grade scores are whole. Points go in halves. */
export function markStep(method: Method): number {
  return method === 'grade-scores' ? 1 : 0.5;
}

export function isValidMark(method: Method, points: number, mark: number): boolean {
  return mark >= 0 && mark <= points && Number.isInteger(mark / markStep(method));
}

/** Rounds down, so that only a wholly right answer gets all the points. */
export function markFor(method: Method, points: number, shareRight: number): number {
  return Math.floor((points * shareRight) / markStep(method) + 1e-9) * markStep(method);
}

/** A question's usual worth at Achieved (0), Merit and Excellence. */
export function usualPoints(method: Method, gradePosition: number | null): number {
  if (method === 'grade-scores') return 4 + 2 * (gradePosition ?? 2);
  return method === 'holistic' ? 1 : 1 + (gradePosition ?? 1);
}

/** Just past each quarter of the total, as in a three-question paper's 7, 13 and 19 of 24. */
export function usualCutScores(items: Scheme['items']): number[] {
  const total = totalPoints(items);
  return total < 3 ? [] : [1, 2, 3].map((quarter) => Math.floor((total * quarter) / 4) + 1);
}

/** What stops the paper from being sat, if anything. */
export function faultIn({ marking, cutScores, guide, items }: PaperContent): string | null {
  if (items.length === 0) return 'Add at least one question.';
  if (marking === 'holistic')
    return guide.filter((line) => line.trim()).length === 3
      ? null
      : 'Say what Achieved, Merit and Excellence each need.';
  if (marking === 'grade-scores' && items.some(({ points }) => points > 8))
    return 'A grade score can be at most E8.';
  if (marking === 'points' && cutScores.length === 0) return null;
  const rises = cutScores.length === 3 && cutScores.every((cut, index) => cut > (cutScores[index - 1] ?? 0));
  return rises && cutScores.every((cut) => cut <= totalPoints(items))
    ? null
    : `The three cut scores must rise, and be at most the total of ${totalPoints(items)}.`;
}

export function worthInWords(method: Method, points: number): string {
  return { points: counted(points, 'mark'), 'grade-scores': `Up to ${gradeScores[points]}`, holistic: '' }[
    method
  ];
}

export function markInWords(method: Method, points: number, mark: number | null): string {
  if (mark === null) return method === 'holistic' ? '' : 'Not marked';
  if (method === 'holistic') return mark === points ? 'Right' : mark === 0 ? 'Not right' : 'Partly right';
  return method === 'points' ? `${mark} of ${points}` : (gradeScores[mark] ?? '');
}

export function scheduleLines({ marking, cutScores, guide, items }: PaperContent): string[] {
  const nameAt = (index: number): string => gradeWording[gradeSlugs[index + 1] ?? 'excellence'].words;
  if (marking === 'holistic') return guide.map((line, index) => `${nameAt(index)}: ${line}`);
  return cutScores.map((cut, index) => `${nameAt(index)}: ${cut} or more out of ${totalPoints(items)}`);
}

export function resultBadge({ total, outOf, grade, isComplete }: Result): { tone: Tone; words: string } {
  if (!isComplete) return { tone: 'warning', words: 'To mark' };
  return grade ? gradeWording[grade] : { tone: 'info', words: `${total} of ${outOf}` };
}

export function resultInWords(result: Result): string {
  const { total, outOf, grade } = result;
  return grade && outOf ? `${gradeWording[grade].words}, ${total} of ${outOf}` : resultBadge(result).words;
}

export function percentageOf({ total, outOf, isComplete }: Result): number | null {
  return isComplete && total !== null && outOf ? percentage(total, outOf) : null;
}

/** Sorts the better result first: by grade, and then by percentage. */
export function betterFirst(first: Result, second: Result): number {
  const rank = ({ grade, isComplete }: Result): number =>
    grade ? gradeSlugs.indexOf(grade) : isComplete ? -1 : -2;
  return rank(second) - rank(first) || (percentageOf(second) ?? 0) - (percentageOf(first) ?? 0);
}

const stateWording: Record<StudentAssessment['state'], { tone: Tone; words: string }> = {
  upcoming: { tone: 'neutral', words: 'Assessment' },
  open: { tone: 'warning', words: 'Open now' },
  sitting: { tone: 'warning', words: 'Carry on' },
  'handed-in': { tone: 'info', words: 'Handed in' },
  released: { tone: 'success', words: 'Marked' },
  missed: { tone: 'neutral', words: 'Not sat' },
};

export function assessmentBadge({ state, result }: StudentAssessment): { tone: Tone; words: string } {
  return result ? resultBadge(result) : stateWording[state];
}
