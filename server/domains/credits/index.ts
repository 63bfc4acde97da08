import type { Domain } from '#server/platform/domain.ts';

export const credits: Domain = {
  name: 'credits',
  routes: [],
  pages: [],
  memberData: [
    {
      table: 'enteredResults',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
    {
      table: 'creditEntries',
      column: 'memberId',
      merge: 'move-unless-present',
      export: true,
      erase: 'delete',
    },
  ],
};

export { cataloguedFacts } from './facts.ts';
export { officialResultsOf } from './record.ts';
