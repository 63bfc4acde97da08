import { staffMember } from '#server/domains/members/index.ts';
import { narrow, type Policy, signedIn } from '#server/platform/http/policy.ts';
import type { Member } from '#server/platform/sessions.ts';
import { settings } from '#server/platform/settings.ts';
import { Detour, forbidden, notFound } from '#shared/kit/errors.ts';
import { recruiterUrl } from '#shared/pathways/urls.ts';
import { type Institution, institutionOf } from './institutions.ts';

export interface Manager {
  member: Member;
  /** Null for staff, who manage every institution's. */
  institution: Institution | null;
}

export function hasRecruiters(): boolean {
  return settings().PAYWALL === 'on';
}

export function withRecruiters<Granted>(policy: Policy<Granted>): Policy<Granted> {
  return narrow(policy, () => {
    if (!hasRecruiters()) throw notFound('This site has no recruiters.');
    return {};
  });
}

export const recruiter = narrow(signedIn, ({ member }) => {
  if (member.primaryRole !== 'Recruiter') throw forbidden('This is only for recruiters.');
  return {};
});

export const approvedRecruiter = narrow(withRecruiters(recruiter), async ({ member }) => {
  const institution = await institutionOf(member.id);
  if (!institution) throw new Detour('Our staff must approve you first.', recruiterUrl);
  return { institution };
});

export const staffManager = narrow(staffMember, () => ({ institution: null }));

export const manager = narrow(signedIn, ({ member }, visit): Promise<Manager> =>
  (member.isStaff ? staffManager : approvedRecruiter).authorise(visit),
);
