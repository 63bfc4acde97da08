import type { Domain } from '#server/platform/domain.ts';
import { licenceUpkeepJob } from './licences/upkeep.ts';
import { licenceRoutes } from './licences/routes.ts';
import { erasure, memberData } from './member-data.ts';
import { pages } from './pages.ts';
import { importJob } from './roll/importing.ts';
import { rollRoutes } from './roll/routes.ts';
import { routes } from './routes.ts';
import { verifyByDomainJob } from './teachers/verifying.ts';
import { merging } from './merging.ts';

export const schools: Domain = {
  name: 'schools',
  routes: [...routes, ...licenceRoutes, ...rollRoutes],
  pages,
  jobs: [importJob, licenceUpkeepJob, verifyByDomainJob],
  memberData,
  erasure,
  merging,
};

export { classesOfDepartment, saveDepartment } from './departments.ts';
export { issueLicence } from './licences/licences.ts';
export { storeRequest } from './licences/requests.ts';
export { licenceUpkeepJob } from './licences/upkeep.ts';
export { managedIdsAt } from './merging.ts';
export { type AtSchool, atSchool, leadsDepartment } from './policies.ts';
export { offersQuery, setLink } from './roll/joining.ts';
export { readOneRoster } from './roll/one-roster.ts';
export { addOne } from './roll/uploading.ts';
export { changeSettings } from './settings.ts';
export { acceptTeacher } from './teachers/standing.ts';
export { addPhoto, askToBeVerified, verifyByDomainJob } from './teachers/verifying.ts';
