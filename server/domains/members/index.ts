import type { Domain } from '#server/platform/domain.ts';
import { erasure } from './erasure.ts';
import { memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { profileRoutes } from './profile/routes.ts';
import { routes } from './routes.ts';
import { signOnMemberData } from './sign-on/member-data.ts';
import { signOnPages } from './sign-on/pages.ts';
import { signOnRoutes } from './sign-on/routes.ts';
import { forgetExpiredTokensJob } from './tokens.ts';
import { merging } from './merging.ts';

export const members: Domain = {
  name: 'members',
  routes: [...routes, ...profileRoutes, ...signOnRoutes],
  pages: [...pages, ...signOnPages],
  memberData: [...memberData, ...signOnMemberData],
  erasure,
  jobs: [forgetExpiredTokensJob],
  merging,
};

export { createAccount, replaceCredentials } from './accounts.ts';
export {
  type Address,
  addressesOf,
  addressesQuery,
  checkSchoolDomain,
  confirmAddress,
  confirmedEmailsOf,
  holdersOf,
  lockAddresses,
} from './addresses.ts';
export { claimAccount, claimLinks } from './claiming.ts';
export { memberDetails } from './details.ts';
export { checkDeletionConfirmation, confirmsDeletionBy } from './erasure.ts';
export { createManagedAccounts } from './managed-accounts.ts';
export { createStaff, resetSignIn, staffIds } from './operator.ts';
export { mailPasswordReset } from './password-reset.ts';
export { hashPassword } from './passwords.ts';
export { staffMember, student, teacher, teacherOrStaff } from './policies.ts';
export { makePrimary, removeEmail } from './profile/emails.ts';
export { updateName } from './profile/name.ts';
export { setDataSharing } from './profile/sharing.ts';
export { saveMailPreferences } from './profile/mail-preferences.ts';
export { saveNceaDetails } from './profile/ncea-details.ts';
export {
  roleDetails,
  saveTeacherDetails,
  switchRole,
  teacherDetails,
  updatePrimaryRole,
} from './profile/roles.ts';
export { importSchools } from './profile/school-import.ts';
export { signedInDevices } from './profile/signed-in-devices.ts';
export { saveStudyProfile, setYears } from './profile/study-profile.ts';
export { claimAsNewcomer, newcomerOn } from './providers/newcomers.ts';
export {
  createSchool,
  listedSchool,
  schoolColumns,
  schoolIn,
  unverifyTeacher,
  verificationQuery,
  verifiedSchoolId,
  verifyTeacher,
} from './schools.ts';
export { reissueSignInCode, type Slip, unusedSlips } from './sign-in-codes.ts';
export { findToken, loginsFor } from './tokens.ts';
export { proveSlip } from './sign-in.ts';
export { setSuspended } from './suspension.ts';
export { removeAccount } from './erasure.ts';
