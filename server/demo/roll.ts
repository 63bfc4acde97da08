import { seededRandom } from '#shared/kit/random.ts';
import type { StudyHabit } from './study.ts';

export const mainClass = [
  'Ana Fifita',
  'Aroha Ngata',
  'Ben Clarke',
  'Caleb Young',
  'Charlotte Bell',
  'Daniel Cho',
  'Ella Thompson',
  'Ethan Singh',
  'Grace Wu',
  'Hana Kim',
  'Isla Reid',
  'Jack Morrison',
  'Leilani Faleolo',
  'Liam Walsh',
  'Losa Tuala',
  'Manaia Cooper',
  'Nikau Edwards',
  'Noah Patel',
  'Olivia Scott',
  'Ruby Anderson',
  'Sam Lee',
  'Sione Taufa',
  'Sophie Dunn',
  'Tāne Parata',
  'Wiremu Gray',
  'Yusuf Ali',
  'Zoë O’Neill',
];

export const secondClass = [
  'Amelia Ross',
  'Arjun Mehta',
  'Eru Tipene',
  'Hugo Fraser',
  'Kaia Waaka',
  'Lucas Silva',
  'Maia Brown',
  'Mele Lolohea',
  'Oscar Quinn',
  'Xin Zhao',
];

export const lastYearsClass = ['Emma Price', 'Hemi Rangi', 'Joseph Tan'];

/** The rest are drawn from their seed. Null is a student who has not used their sign-in slip. */
const characters: Partial<Record<string, Partial<StudyHabit> | null>> = {
  'Ana Fifita': { accuracy: 1.1, skills: 7 },
  'Hana Kim': { accuracy: 1.15, skills: 7 },
  'Isla Reid': { accuracy: 0.4, skills: 5, patience: 3 },
  'Mere Hall': { accuracy: 0.95, skills: 5, patience: 2 },
  'Sam Lee': { accuracy: 0.7, skills: 3 },
  'Tāne Parata': { accuracy: 1.05, skills: 6 },
  'Wiremu Gray': null,
  'Oscar Quinn': null,
};

/** The classes began a new skill each week. */
export function startOfSkill(index: number): number {
  return Math.max(0, 38 - 7 * index);
}

export function habitOf(name: string, seed: number): StudyHabit | null {
  const random = seededRandom(-seed);
  const delay = 4 * random();
  const drawn: StudyHabit = {
    seed,
    accuracy: 0.74 + 0.3 * random(),
    skills: random() < 0.8 ? 6 : 5,
    patience: random() < 0.2 ? 2 : 1,
    daysAgo: (index) => Math.max(0, startOfSkill(index) - delay - (seed % 11 === index ? 7 : 0)),
    difficulty: { discriminant: 0.32 },
  };
  return characters[name] === null ? null : { ...drawn, ...characters[name] };
}

export function studentNumber(classroomId: number, index: number): string {
  return String(24_001 + 100 * classroomId + index);
}
