import type { Domain } from '#server/platform/domain.ts';
import { erasure } from './seats.ts';
import { memberData } from './member-data.ts';
import { routes } from './routes.ts';

export const access: Domain = { name: 'access', routes, pages: [], memberData, erasure };

export { accessQueries, hasPremiumAccess, timedAmong, timerFrom } from './free-time.ts';
export { grantAccess, type GrantSource, liveGrantsOf } from './grants.ts';
export { assignSeats, openSeatPool, seatOwnerIds, seatsOf } from './seats.ts';
export { checkNotSitting, lockForSitting, outsideSitting, unlockSitting } from './sitting-locks.ts';
export { timedPage } from './timed-page.ts';
export { noteWork, spendTime } from './timer.ts';
