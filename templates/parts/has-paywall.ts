import { createContext } from 'react';

/** False on a school's own site, which has no timer, plans or recruiters. */
export const HasPaywall = createContext(true);
