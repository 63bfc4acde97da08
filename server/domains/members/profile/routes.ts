import { anyone, signedIn } from '#server/platform/http/policy.ts';
import { type Route, route } from '#server/platform/http/route.ts';
import { endSessionsOf } from '#server/platform/sessions.ts';
import { profileApi as api } from '#shared/members/profile-api.ts';
import { listSchools } from '../schools.ts';
import { addEmail, resendConfirmation } from './emails.ts';
import { setFlag } from './flags.ts';
import { nceaDetailsOf, saveNceaDetails } from './ncea-details.ts';
import { changePassword } from './password-change.ts';
import { signedInDevices, signOutDevice } from './signed-in-devices.ts';

export const profileRoutes: Route[] = [
  route(api.setFlag, signedIn, ({ member }, { flag }) => setFlag(member.id, flag)),
  route(api.addEmail, signedIn, ({ member }, { email }) => addEmail(member, email)),
  route(api.verifyEmail, signedIn, ({ member }, { id }) => resendConfirmation(member, id)),
  route(api.updatePassword, signedIn, ({ member }, form, visit) => changePassword(member.id, form, visit)),
  route(api.updateNceaDetails, signedIn, async ({ member }, form) => {
    await saveNceaDetails(member, form);
    return { nceaDetails: await nceaDetailsOf(member.id) };
  }),
  route(api.devices, signedIn, ({ member }, _, visit) => signedInDevices(member.id, visit)),
  route(api.signOutDevice, signedIn, ({ member }, { id }, visit) => signOutDevice(member.id, id, visit)),
  route(api.signOutOtherDevices, signedIn, ({ member }, _, visit) => endSessionsOf(member.id, visit)),
  route(api.schools, anyone, () => listSchools()),
];
