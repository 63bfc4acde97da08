import * as z from 'zod/mini';

/** What is still needed, each in words like "1 more reading credit at Level 2 or above". Empty once it is earned. */
const missing = z.array(z.string());

const certificateEndorsement = z.enum(['Merit', 'Excellence']);
const courseEndorsement = z.enum(['Achieved', 'Merit', 'Excellence']);

const level = z.object({
  level: z.int(),
  /** Those that count in its 60. */
  credits: z.int(),
  /** Those left out of it, because they stand in for the co-requisite. */
  standInCredits: z.int(),
  /** At this level or above. The first includes the second. */
  meritCredits: z.int(),
  excellenceCredits: z.int(),
  missing,
  next: z.nullable(z.object({ endorsement: certificateEndorsement, missing })),
});

const course = z.object({
  subject: z.string(),
  year: z.int(),
  level: z.int(),
  credits: z.int(),
  endorsement: z.nullable(courseEndorsement),
  next: z.nullable(z.object({ endorsement: courseEndorsement, missing })),
});

export const awards = z.object({
  /** Only those that are earned. */
  certificates: z.array(z.object({ level: z.int(), endorsement: z.nullable(certificateEndorsement) })),
  universityEntrance: z.boolean(),
  rankScore: z.int(),
  corequisite: z.object({ isMet: z.boolean(), missing }),
  /** Progress at each of Levels 1 to 3. */
  levels: z.array(level),
  courses: z.array(course),
  entrance: z.object({ missing, subjects: z.array(z.object({ subject: z.string(), credits: z.int() })) }),
});

export type Awards = z.output<typeof awards>;
export type Course = z.output<typeof course>;
export type LevelProgress = z.output<typeof level>;
