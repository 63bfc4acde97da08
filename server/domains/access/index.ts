import type { Domain } from '#server/platform/domain.ts';
import { memberData } from './member-data.ts';
import { routes } from './routes.ts';
import { erasure, reseatJob } from './seating.ts';
import { merging } from './merging.ts';

export const access: Domain = {
  name: 'access',
  routes,
  pages: [],
  jobs: [reseatJob],
  memberData,
  erasure,
  merging,
};

export { accessQueries, hasPremiumAccess, timedAmong, timerFrom } from './free-time.ts';
export { coverageOf, grantAccess, type GrantSource, liveGrantsOf, saveGrant } from './grants.ts';
export { chooseSeats, claimSeats, claimsOn, reseatJob, saveSeatPool } from './seating.ts';
export { fillLicencePool, type LicencePool, saveLicencePool, unseatedByEndOf } from './licence-seats.ts';
export { seatsOf } from './seats.ts';
export { checkNotSitting, lockForSitting, outsideSitting, unlockSitting } from './sitting-locks.ts';
export { timedPage } from './timed-page.ts';
export { noteWork, spendTime } from './timer.ts';
