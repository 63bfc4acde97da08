import type { Domain } from '#server/platform/domain.ts';
import { calendarMemberData, calendarPage, calendarRoute } from './calendar.ts';
import { onboardingMemberData, onboardingPages, onboardingRoutes } from './onboarding/routes.ts';
import { pages } from './pages.ts';
import { detailsPage, detailsRoutes } from './details.ts';
import { providerClaimRoute, providerWelcomePage } from './provider-welcome.ts';
import { routes } from './routes.ts';

export const account: Domain = {
  name: 'account',
  routes: [...routes, ...onboardingRoutes, ...detailsRoutes, providerClaimRoute, calendarRoute],
  pages: [...pages, ...onboardingPages, detailsPage, providerWelcomePage, calendarPage],
  memberData: [...onboardingMemberData, calendarMemberData],
};

export { withYourData } from './data/index.ts';
export { frameWith } from './frame.ts';
export { saveOnboarding } from './onboarding/save.ts';
