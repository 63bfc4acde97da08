import { creditsIn, type StandardResult } from './results.ts';
import type { Rules } from './rules.ts';

export type Literacy = Record<'reading' | 'writing', number>;

export interface Shortfall extends Literacy {
  /** How many more are needed in all. A standard listed for both can be split, so this can be less than their sum. */
  total: number;
}

/** `reading` and `writing` are what each would lack if every credit that could go to it did. */
export function literacyShortfall(
  passes: StandardResult[],
  needed: Literacy,
  { literacy }: Rules,
): Shortfall {
  const creditsFor = (isReading: boolean, isWriting: boolean): number =>
    creditsIn(
      passes.filter(
        ({ standard }) =>
          literacy.reading.includes(standard) === isReading &&
          literacy.writing.includes(standard) === isWriting,
      ),
    );
  const either = creditsFor(true, true);
  const [reading, writing] = [
    Math.max(0, needed.reading - creditsFor(true, false)),
    Math.max(0, needed.writing - creditsFor(false, true)),
  ];
  return {
    reading: Math.max(0, reading - either),
    writing: Math.max(0, writing - either),
    total: Math.max(0, reading + writing - either),
  };
}

export function isMathematics({ subject }: StandardResult, { numeracySubjects }: Rules): boolean {
  return numeracySubjects.includes(subject ?? '');
}
