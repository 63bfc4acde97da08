import type { Visit } from '#server/platform/http/visit.ts';
import type { Member } from '#server/platform/sessions.ts';
import { isDemo } from '#server/platform/settings.ts';
import { endSessionsOf } from '#server/platform/sessions.ts';
import { conflict } from '#shared/kit/errors.ts';
import type { SignInMethods } from '#shared/members/sign-on-api.ts';
import { confirmedAddressOf } from '../addresses.ts';
import { recordChange } from '../changes.ts';
import { hasTwoStep, issueKey, removeTwoStep } from './authenticator.ts';
import { withCode } from './codes.ts';
import { issueRecoveryCodes, recoveryCodesLeft } from './recovery-codes.ts';

const alreadyOn = 'Two-step sign-in is already on.';

export function mustHaveTwoStep({ isStaff }: Member): boolean {
  return isStaff && !isDemo();
}

export async function twoStepOf(member: Member): Promise<SignInMethods['twoStep']> {
  const whenOff = (await confirmedAddressOf(member.id)) ? 'off' : 'needs-confirmed-email';
  return {
    status: (await hasTwoStep(member.id)) ? 'on' : whenOff,
    isRequired: mustHaveTwoStep(member),
    recoveryCodesLeft: await recoveryCodesLeft(member.id),
  };
}

/** It takes a confirmed address, or whoever registered with someone else's could lock its owner out. */
export async function beginTwoStep(memberId: number): Promise<{ key: string; uri: string }> {
  const email = await confirmedAddressOf(memberId);
  if (!email) throw conflict('Confirm your email address first.');
  const issued = await issueKey(memberId, email);
  if (!issued) throw conflict(alreadyOn);
  return issued;
}

export async function turnOnTwoStep(
  visit: Visit,
  memberId: number,
  code: string,
): Promise<{ recoveryCodes: string[] }> {
  if (await hasTwoStep(memberId)) throw conflict(alreadyOn);
  return withCode(memberId, code, async () => {
    await endSessionsOf(memberId, visit);
    await recordChange(memberId, 'two-step.on');
    return { recoveryCodes: await issueRecoveryCodes(memberId) };
  });
}

export async function replaceRecoveryCodes(
  memberId: number,
  code: string,
): Promise<{ recoveryCodes: string[] }> {
  await checkIsOn(memberId);
  return withCode(memberId, code, async () => {
    await recordChange(memberId, 'recovery-codes.replaced');
    return { recoveryCodes: await issueRecoveryCodes(memberId) };
  });
}

export async function turnOffTwoStep(memberId: number, code: string): Promise<void> {
  await checkIsOn(memberId);
  await withCode(memberId, code, async () => {
    await removeTwoStep(memberId);
    await recordChange(memberId, 'two-step.off');
  });
}

async function checkIsOn(memberId: number): Promise<void> {
  if (!(await hasTwoStep(memberId))) throw conflict('Two-step sign-in is off.');
}
