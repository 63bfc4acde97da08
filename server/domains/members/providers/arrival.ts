import { transaction } from '#server/platform/db/index.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { conflict } from '#shared/kit/errors.ts';
import { withQuery } from '#shared/kit/urls.ts';
import { type Provider, providerNames } from '#shared/members/providers.ts';
import { signInSettingsUrl } from '#shared/members/sign-on-api.ts';
import { addressTaken, checkSchoolDomain, confirmAddress, holderOf } from '../addresses.ts';
import { recordChange } from '../changes.ts';
import { mailClaimLink } from '../claiming.ts';
import { linksPerAddress } from '../limits.ts';
import { passFirstStep } from '../two-step/second-step.ts';
import { addIdentity, ownerOf } from './identities.ts';
import { welcome } from './newcomers.ts';
import type { Identity } from './openid.ts';
import { returnFromProvider } from './round-trip.ts';

/** Acts on a provider's answer, and says where the browser goes next. */
export async function arriveFromProvider(visit: Visit, provider: Provider): Promise<string> {
  const { identity, linkTo, next } = await returnFromProvider(visit, provider);
  if (linkTo !== undefined) {
    if (visit.member?.id !== linkTo) throw conflict('You were signed out before the link was made.');
    return link(visit, visit.member, identity);
  }
  const owner = await ownerOf(identity);
  if (!owner) return meetStranger(visit, identity, next);
  const { signedIn, url } = await passFirstStep(visit, owner.id);
  return signedIn ? (next ?? url) : withQuery(url, { next });
}

async function link(visit: Visit, member: Member, identity: Identity): Promise<string> {
  const { provider, email, isEmailVerified } = identity;
  const name = providerNames[provider];
  checkSchoolDomain(email ?? '');
  const owner = await ownerOf(identity);
  if (owner?.id === member.id) return signInSettingsUrl;
  if (owner) throw conflict(`That ${name} account is linked to another Fernpath account.`);

  const holder = email ? await holderOf(email) : undefined;
  if (member.isManaged) {
    if (!email || !isEmailVerified) {
      throw conflict(
        `${name} did not vouch for your address. Confirm it by email from your account page first.`,
      );
    }
    if (holder?.confirmed) throw conflict(addressTaken);
    return welcome(visit, { identity: { ...identity, email }, claims: member.id });
  }
  await transaction(async () => {
    await addIdentity(member.id, identity);
    if (isEmailVerified && holder?.memberId === member.id) await confirmAddress(member.id, holder.email);
    await recordChange(member.id, `${provider}.linked`);
  });
  return signInSettingsUrl;
}

async function meetStranger(visit: Visit, identity: Identity, next?: string): Promise<string> {
  const { email, isEmailVerified } = identity;
  const name = providerNames[identity.provider];
  if (!email)
    throw conflict(`${name} did not give us an email address. Register with one, then link ${name}.`);
  checkSchoolDomain(email);
  const holder = await holderOf(email);
  if (holder?.isManaged && !isEmailVerified) {
    await linksPerAddress.spend(email.toLowerCase());
    await mailClaimLink(holder);
    throw conflict(
      `A teacher has already set up an account for ${email}. We have emailed you a link that makes it yours.`,
    );
  }
  return welcome(visit, {
    identity: { ...identity, email },
    claims: holder?.isManaged ? holder.memberId : undefined,
    next,
  });
}
