import * as z from 'zod/mini';
import { unique } from '#shared/kit/lists.ts';

/** Anyone can get an address on these, so one proves nothing about a school. */
const openToAll =
  /^(gmail|googlemail|outlook|hotmail|live|yahoo|icloud|me|proton|protonmail|xtra)\.(com|co\.nz|me)$/;

export function domainsIn(typed: string): string[] {
  return unique(
    typed
      .toLowerCase()
      .split(/[\s,;@]+/)
      .filter(Boolean),
  );
}

/** Typed with commas or spaces between them. */
export const domainList = z.string().check(
  z.maxLength(500),
  z.refine(
    (typed) => domainsIn(typed).every((domain) => /^([a-z\d-]+\.)+[a-z]{2,}$/.test(domain)),
    'Enter domains like college.school.nz, with commas between them.',
  ),
  z.refine(
    (typed) => !domainsIn(typed).some((domain) => openToAll.test(domain)),
    'Anyone can get an address there. Enter only the school’s own domains.',
  ),
);

/** A subdomain is another domain, since schools often give students one. */
export function isOnDomains(email: string, domains: string[]): boolean {
  return domains.includes(email.toLowerCase().slice(email.lastIndexOf('@') + 1));
}
