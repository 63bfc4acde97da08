import { type CardInput, createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import { isSecure, withFirstTry } from '#shared/learning/mastery.ts';

export interface Memory {
  recent: boolean[];
  /** Null until the sub-skill has first been secure. */
  schedule: CardInput | null;
}

// A skill is not a flashcard to be seen again in ten minutes, and a year's course leaves no room for longer gaps.
const scheduler = fsrs({ enable_short_term: false, maximum_interval: 120 });

export function afterFirstTry(memory: Memory, isRight: boolean, now: Date): Memory {
  const recent = withFirstTry(memory.recent, isRight);
  const rating = ratingFor(memory, recent, now);
  const schedule = rating
    ? scheduler.next(memory.schedule ?? createEmptyCard(now), now, rating).card
    : memory.schedule;
  return { recent, schedule };
}

/** A corrected mark changes the schedule only by making the sub-skill secure. */
export function afterCorrection(memory: Memory, recent: boolean[], now: Date): Memory['schedule'] {
  if (isSecure(memory) || !isSecure({ recent })) return memory.schedule;
  return scheduler.next(memory.schedule ?? createEmptyCard(now), now, Rating.Good).card;
}

/** Becoming secure, or being right when it is due, lengthens the gap. A miss while it is secure shortens it. */
function ratingFor(before: Memory, recent: boolean[], now: Date): Grade | undefined {
  if (!isSecure(before)) return isSecure({ recent }) ? Rating.Good : undefined;
  if (!recent.at(-1)) return Rating.Again;
  return before.schedule && new Date(before.schedule.due) <= now ? Rating.Good : undefined;
}
