import type { Domain } from '#server/platform/domain.ts';
import { access } from './access/index.ts';
import { account, withYourData } from './account/index.ts';
import { assessments } from './assessments/index.ts';
import { billing } from './billing/index.ts';
import { classrooms } from './classrooms/index.ts';
import { coaching } from './coaching/index.ts';
import { credits } from './credits/index.ts';
import { curriculum } from './curriculum/index.ts';
import { games } from './games/index.ts';
import { learning } from './learning/index.ts';
import { members } from './members/index.ts';
import { notifications } from './notifications/index.ts';
import { pathways } from './pathways/index.ts';
import { parents } from './parents/index.ts';
import { schools } from './schools/index.ts';
import { studio } from './studio/index.ts';
import { staff } from './staff/index.ts';
import { tutor } from './tutor/index.ts';

/** Lowest first: a domain may import only those before it. */
export const domains: Domain[] = withYourData([
  members,
  notifications,
  curriculum,
  access,
  learning,
  billing,
  classrooms,
  schools,
  assessments,
  studio,
  credits,
  coaching,
  games,
  tutor,
  pathways,
  parents,
  staff,
  account,
]);
