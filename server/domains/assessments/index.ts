import type { Domain } from '#server/platform/domain.ts';
import { memberData } from './member-data.ts';

export const assessments: Domain = { name: 'assessments', routes: [], pages: [], memberData };
