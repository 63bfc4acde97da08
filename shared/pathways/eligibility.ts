import * as z from 'zod/mini';
import type { Awards } from '#shared/credits/awards-schema.ts';
import { region, schoolSubject } from './study-areas.ts';

export const rankScore = z.int().check(z.minimum(0), z.maximum(320, 'The top rank score is 320.'));

/** Zero and null ask for nothing. */
export const criteria = z.object({
  level: z.int().check(z.minimum(0), z.maximum(3)),
  endorsement: z.nullable(z.enum(['Merit', 'Excellence'])),
  needsEntrance: z.boolean(),
  rankScore,
  subject: z.nullable(schoolSubject),
  region: z.nullable(region),
});

/** `gap` says where the student stands, and is null once it is met. */
export const requirement = z.object({ text: z.string(), gap: z.nullable(z.string()) });

export type Criteria = z.output<typeof criteria>;
export type Requirement = z.output<typeof requirement>;

export const noCriteria: Criteria = {
  level: 0,
  endorsement: null,
  needsEntrance: false,
  rankScore: 0,
  subject: null,
  region: null,
};

export const subjectCredits = 14;

export function requirementsOf(asked: Criteria, awards: Awards, home: string | null): Requirement[] {
  const credits = awards.entrance.subjects.find(({ subject }) => subject === asked.subject)?.credits ?? 0;
  return [
    asked.level > 0 && certificate(asked, awards),
    asked.needsEntrance &&
      check('University Entrance', awards.universityEntrance, stillNeeded(awards.entrance.missing)),
    asked.rankScore > 0 &&
      check(
        `A rank score of ${asked.rankScore}`,
        awards.rankScore >= asked.rankScore,
        `Yours is ${awards.rankScore} so far.`,
      ),
    asked.subject !== null &&
      check(
        `${subjectCredits} Level 3 credits in ${asked.subject}`,
        credits >= subjectCredits,
        `You have ${credits} so far.`,
      ),
    asked.region !== null &&
      check(
        `Living in ${asked.region}`,
        home === asked.region,
        home ? `Your region is ${home}.` : 'We do not know your region.',
      ),
  ].filter((each) => each !== false);
}

export function meetsAll(requirements: Requirement[]): boolean {
  return requirements.every(({ gap }) => gap === null);
}

function certificate({ level, endorsement }: Criteria, { levels, certificates }: Awards): Requirement {
  const text = `NCEA Level ${level}${endorsement ? ` with ${endorsement}` : ''}`;
  const progress = levels.find((each) => each.level === level);
  const held = certificates.find((each) => each.level === level);
  if (!held) return { text, gap: stillNeeded(progress?.missing ?? []) };
  const isEndorsed = !endorsement || held.endorsement === endorsement || held.endorsement === 'Excellence';
  const have =
    endorsement === 'Merit'
      ? `${progress?.meritCredits} credits at Merit or better`
      : `${progress?.excellenceCredits} credits at Excellence`;
  return check(text, isEndorsed, `You have ${have} so far.`);
}

function check(text: string, isMet: boolean, gap: string): Requirement {
  return { text, gap: isMet ? null : gap };
}

function stillNeeded(missing: string[]): string {
  return `Still needed: ${missing.join('; ')}.`;
}
