import { pays } from '#server/domains/billing/index.ts';
import { student } from '#server/domains/members/index.ts';
import { narrow, signedIn } from '#server/platform/http/policy.ts';
import { pathId } from '#server/platform/http/visit.ts';
import { forbidden, orNotFound } from '#shared/kit/errors.ts';
import { childrenOf } from './links.ts';

export const parent = narrow(signedIn, ({ member }) => {
  if (member.primaryRole !== 'Parent' || member.isManaged) throw forbidden('This is only for parents.');
  return {};
});

export const linkedParent = narrow(parent, async ({ member }, visit) => ({
  child: orNotFound((await childrenOf(member.id)).find(({ id }) => id === pathId(visit))),
}));

export const payingParent = narrow(linkedParent, (_, visit) => pays.authorise(visit));

/** Whoever holds a managed account's slip can sign in, so it cannot consent for the student. */
export const consentingStudent = narrow(student, ({ member }) => {
  if (member.isManaged)
    throw forbidden(
      'A teacher manages this account. Make it your own before you link a parent, by confirming an email address.',
    );
  return {};
});
