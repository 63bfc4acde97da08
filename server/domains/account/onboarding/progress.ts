import { catalogue } from '#server/domains/curriculum/index.ts';
import { db } from '#server/platform/db/index.ts';
import type { MemberQuery } from '#server/platform/db/read-together.ts';
import type { Member } from '#server/platform/sessions.ts';
import { type OnboardingStep, onboardingStep } from '#shared/enrolment/schemas.ts';

type Progress = OnboardingStep | 'finished';

export const onboardingQuery: MemberQuery<{ step: Progress }> = (memberId) =>
  db().selectFrom('onboardings').select('step').where('memberId', '=', memberId);

export function isOnboarding({ primaryRole }: Member, [record]: { step: Progress }[]): boolean {
  return primaryRole === 'NCEAStudent' && record?.step !== 'finished';
}

/** Only students go past the role, and a managed account has no other to choose. */
export function stepsFor({ primaryRole, isManaged }: Member): OnboardingStep[] {
  if (primaryRole !== 'NCEAStudent') return ['role'];
  const hasCourses = catalogue().universities.some(({ courses }) => courses.length > 0);
  return onboardingStep.options.filter(
    (step) => !(isManaged && step === 'role') && (hasCourses || step !== 'courses'),
  );
}

/** A newcomer has just chosen their role. Someone who has finished starts again from the top. */
export async function stepToResume(member: Member): Promise<OnboardingStep> {
  const [record] = await onboardingQuery(member.id).execute();
  const steps = stepsFor(member);
  return steps.find((step) => step === (record?.step ?? 'year')) ?? steps[0] ?? 'role';
}

/** Once finished, always finished: going back over a step does not bring the reminder back. */
export async function recordProgress(memberId: number, step: Progress): Promise<void> {
  await db()
    .insertInto('onboardings')
    .values({ memberId, step })
    .onConflict((conflict) =>
      conflict.column('memberId').doUpdateSet({ step }).where('onboardings.step', '<>', 'finished'),
    )
    .execute();
}
