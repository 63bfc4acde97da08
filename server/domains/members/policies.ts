import { narrow, signedIn } from '#server/platform/http/policy.ts';
import type { Member } from '#server/platform/sessions.ts';
import { isRecentSession } from '#server/platform/this-session.ts';
import { Detour, forbidden } from '#shared/kit/errors.ts';
import { signInSettingsUrl } from '#shared/members/sign-on-api.ts';
import { hasTwoStep } from './two-step/authenticator.ts';
import { mustHaveTwoStep } from './two-step/set-up.ts';

export const teacher = only('teachers', (member) => member.primaryRole === 'Teacher');
export const student = only('students', (member) => member.primaryRole === 'NCEAStudent');

export const staffMember = narrow(
  only("the site's staff", (member) => member.isStaff),
  async ({ member }) => {
    if (mustHaveTwoStep(member) && !(await hasTwoStep(member.id))) {
      throw new Detour('Staff must turn on two-step sign-in first.', signInSettingsUrl);
    }
    return {};
  },
);

export const teacherOrStaff = narrow(signedIn, ({ member }, visit) =>
  (member.isStaff ? staffMember : teacher).authorise(visit),
);

/** For changing the ways in, which whoever finds a laptop left signed in must not do. */
export const signedInRecently = narrow(signedIn, async (_, visit) => {
  if (!(await isRecentSession(visit))) throw forbidden('To change this, sign out and sign in again first.');
  return {};
});

function only(group: string, belongs: (member: Member) => boolean): typeof signedIn {
  return narrow(signedIn, ({ member }) => {
    if (!belongs(member)) throw forbidden(`This is only for ${group}.`);
    return {};
  });
}
