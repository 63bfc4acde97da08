import * as z from 'zod/mini';
import { percentage } from '#shared/kit/text.ts';
import { type StudyArea, studyArea } from './study-areas.ts';

export const answer = z.enum(['No', 'Maybe', 'Yes']);

/** By the name of each statement. */
export type Answers = Record<string, z.output<typeof answer>>;

/** Every area is the main one of one statement, and the second of another. */
export const statements: { name: string; text: string; main: StudyArea; second: StudyArea }[] = [
  {
    name: 'building',
    text: 'I like building things and seeing how they work',
    main: 'Engineering',
    second: 'Design and media',
  },
  { name: 'caring', text: 'I want to look after people who are unwell', main: 'Health', second: 'Education' },
  {
    name: 'testing',
    text: 'I enjoy experiments and learning about living things',
    main: 'Science',
    second: 'Health',
  },
  {
    name: 'puzzles',
    text: 'I can stick at a logic puzzle until it is solved',
    main: 'Computing',
    second: 'Engineering',
  },
  {
    name: 'leading',
    text: 'I would like to lead a team or start a business',
    main: 'Business',
    second: 'Law and society',
  },
  {
    name: 'arguing',
    text: 'I like weighing evidence and making a case',
    main: 'Law and society',
    second: 'Science',
  },
  {
    name: 'explaining',
    text: 'I enjoy explaining things to other people',
    main: 'Education',
    second: 'Business',
  },
  {
    name: 'creating',
    text: 'I like making pictures, videos, games or stories',
    main: 'Design and media',
    second: 'Computing',
  },
];

const points = { No: 0, Maybe: 1, Yes: 2 };

export const scoring =
  'Yes scores 2, Maybe 1 and No 0. Each statement counts double for one study area and once for another, so an area can score up to 6.';

export interface Fit {
  area: StudyArea;
  score: number;
  most: number;
  percent: number;
  reasons: { text: string; answer: Answers[string]; score: number }[];
}

/** Best first. */
export function fitsFor(answers: Answers): Fit[] {
  return studyArea.options
    .map((area) => fitOf(area, answers))
    .toSorted((first, second) => second.score - first.score);
}

/** The three best areas, of those that scored at all. */
export function interestsIn(answers: Answers): StudyArea[] {
  return fitsFor(answers)
    .filter(({ score }) => score > 0)
    .slice(0, 3)
    .map(({ area }) => area);
}

function fitOf(area: StudyArea, answers: Answers): Fit {
  const weighted = statements
    .filter(({ main, second }) => main === area || second === area)
    .map(({ name, text, main }) => ({ text, given: answers[name] ?? 'No', weight: main === area ? 2 : 1 }));
  const reasons = weighted.map(({ text, given, weight }) => ({
    text,
    answer: given,
    score: weight * points[given],
  }));
  const score = reasons.reduce((sum, reason) => sum + reason.score, 0);
  const most = weighted.reduce((sum, { weight }) => sum + weight * points.Yes, 0);
  return { area, score, most, percent: percentage(score, most), reasons };
}
