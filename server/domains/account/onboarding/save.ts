import { joinByCode } from '#server/domains/classrooms/index.ts';
import { checkChoices, saveChoices } from '#server/domains/learning/index.ts';
import { switchRole } from '#server/domains/members/index.ts';
import { transaction } from '#server/platform/db/index.ts';
import type { Member } from '#server/platform/sessions.ts';
import type { enrolmentApi } from '#shared/enrolment/api.ts';
import { onboardingStep } from '#shared/enrolment/schemas.ts';
import { noLessonsUrl, stepUrl } from '#shared/enrolment/urls.ts';
import type { ParsedInputOf } from '#shared/kit/endpoint.ts';
import { forbidden } from '#shared/kit/errors.ts';
import { homeUrl } from '#shared/members/roles.ts';
import { dashboardOf } from '../dashboard.ts';
import { recordProgress, stepsFor } from './progress.ts';

/** Returns the address to go on to. A step with no answers is a skipped one. */
export async function saveOnboarding(
  member: Member,
  { step, role = member.primaryRole, code, ...choices }: ParsedInputOf<typeof enrolmentApi.saveOnboarding>,
): Promise<string> {
  const isStudent = role === 'NCEAStudent';
  if (!isStudent && (code || Object.values(choices).some((choice) => choice !== undefined)))
    throw forbidden('Subjects, courses and class codes are only for students.');
  checkChoices(choices);
  // Outside the transaction, whose rollback would forget a wrong guess.
  if (code) await joinByCode(member.id, code);

  const later = step ? onboardingStep.options.slice(onboardingStep.options.indexOf(step) + 1) : [];
  const next = stepsFor({ ...member, primaryRole: role }).find((each) => later.includes(each));
  await transaction(async () => {
    if (role !== member.primaryRole) await switchRole(member, role);
    await saveChoices(member.id, choices);
    await recordProgress(member.id, next ?? 'finished');
  });
  if (next) return stepUrl(next);
  return isStudent ? firstActivityUrl(member) : homeUrl({ primaryRole: role });
}

/** A student whose subjects have no lessons is told so, not dropped into some other subject. */
async function firstActivityUrl(member: Member): Promise<string> {
  const { subjects, nextStep } = await dashboardOf(member);
  if (!nextStep) return '/dashboard';
  const isTheirs = subjects.some(({ id }) => id === nextStep.place.standard.subjectLevelId);
  return isTheirs || subjects.length === 0 ? nextStep.url : noLessonsUrl;
}
