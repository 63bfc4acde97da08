import type { PastStudy } from '#server/domains/learning/index.ts';
import { fromNow } from '#server/platform/clock.ts';
import {
  type ActivityPlace,
  isCompletedByAnswers,
  placesIn,
  type StandardOutline,
} from '#shared/curriculum/outline.ts';
import { day, hour, minute } from '#shared/kit/dates.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { seededRandom } from '#shared/kit/random.ts';
import type { Fields } from '#shared/questions/question-type.ts';
import { questionType } from '#shared/questions/registry.ts';
import type { QuestionVariant } from '#shared/questions/variant.ts';

export interface StudyHabit {
  /** The same seed always gives the same answers. */
  seed: number;
  /** The chance of a right first try at the lowest grade. Higher grades are harder. */
  accuracy: number;
  /** How many skills are worked through, in order. */
  skills: number;
  /** How many times they take a quiz before giving up on that skill. */
  patience: number;
  /** When they started each skill, in days before now. */
  daysAgo: (skillIndex: number) => number;
  /** How much harder than usual a skill is for them, by its slug. */
  difficulty?: Partial<Record<string, number>>;
}

/** Few, since filling a template costs far more than marking it, and each variant is filled only once. */
const variantsPerQuestion = 2;

/** Works up through each skill's grades as a student would, for as long as each becomes secure. */
export async function study(
  past: PastStudy,
  memberId: number,
  standard: StandardOutline,
  habit: StudyHabit,
): Promise<void> {
  const random = seededRandom(habit.seed);
  const placesAt = groupBy([...placesIn(standard)], 'subSkill');
  for (const [index, skill] of standard.skills.slice(0, habit.skills).entries()) {
    let moment = fromNow(-habit.daysAgo(index) * day - (6 + 8 * random()) * hour);
    const tick = (): Date => (moment = new Date(moment.getTime() + 12 * minute));
    for (const subSkill of skill.grades) {
      const chance = habit.accuracy - 0.13 * subSkill.grade.position - (habit.difficulty?.[skill.slug] ?? 0);
      const answerer = {
        seed: () => 1 + Math.floor(random() * variantsPerQuestion),
        responses: (variant: QuestionVariant) => responsesTo(variant, random() < chance, random()),
      };
      const [lessons, quiz] = lessonsAndQuiz(placesAt(subSkill));
      for (const place of lessons) past.complete({ memberId, place, moment: tick() });
      let isSecure = false;
      for (let taken = 0; quiz && !isSecure && taken < habit.patience; taken++)
        isSecure = await past.takeQuiz({ memberId, place: quiz, moment: tick() }, answerer);
      // Only those who found a grade easy enough go on to the next.
      if (!isSecure || chance + 0.25 * random() < 0.9) break;
    }
  }
}

function lessonsAndQuiz(places: ActivityPlace[]): [ActivityPlace[], ActivityPlace | undefined] {
  const index = places.findIndex(({ activity }) => activity.type === 'quiz');
  return [places.slice(0, index).filter(({ activity }) => !isCompletedByAnswers(activity)), places[index]];
}

/** A slip is one of the question's named mistakes, and is usually put right on the second try. */
export function responsesTo(variant: QuestionVariant, isRight: boolean, luck: number): (Fields | null)[] {
  const type = questionType(variant.type);
  const right = type.rightResponse(variant) as Fields | null;
  if (isRight) return [right];
  const slips = (type.mistakenResponses?.(variant) ?? []) as Fields[];
  const slip = slips[Math.floor(luck * slips.length)];
  return slip ? [slip, luck < 0.8 ? right : null] : [null];
}
