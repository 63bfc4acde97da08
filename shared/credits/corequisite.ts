import { isMathematics, literacyShortfall, type Shortfall } from './literacy.ts';
import { bestPasses, creditsIn, type StandardResult } from './results.ts';
import type { Rules } from './rules.ts';

export interface Corequisite {
  literacy: Shortfall;
  numeracy: number;
  /** The credits that it uses up, by level. Those of its own three standards never count anyway. */
  spentAt: (level: number) => number;
}

/** Stand-in credits are taken from the lowest levels, which costs the higher certificates least. */
export function corequisiteIn(results: StandardResult[], rules: Rules): Corequisite {
  const { standards, standInsUntil } = rules.corequisite;
  const passes = bestPasses(results);
  const neededFor = (part: keyof typeof standards): number =>
    passes.some(({ standard }) => standard === standards[part]) ? 0 : rules.needed[part];
  const needed = { reading: neededFor('reading'), writing: neededFor('writing') };
  const shortUpTo = (level: number): Pick<Corequisite, 'literacy' | 'numeracy'> => {
    const standIns = bestPasses(
      results.filter((result) => result.year <= standInsUntil && result.level <= level),
    );
    return {
      literacy: literacyShortfall(standIns, needed, rules),
      numeracy: Math.max(
        0,
        neededFor('numeracy') - creditsIn(standIns.filter((result) => isMathematics(result, rules))),
      ),
    };
  };
  const totalUpTo = (level: number): number => shortUpTo(level).literacy.total + shortUpTo(level).numeracy;
  return { ...shortUpTo(Infinity), spentAt: (level) => totalUpTo(level - 1) - totalUpTo(level) };
}

export function isCorequisiteStandard(
  { standard }: Pick<StandardResult, 'standard'>,
  { corequisite }: Rules,
): boolean {
  return Object.values(corequisite.standards).includes(standard);
}
