import type { Area } from './areas.ts';

export function withQuery(path: string, query: Record<string, string | null | undefined>): string {
  const present = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return present.length === 0 ? path : `${path}?${new URLSearchParams(present).toString()}`;
}

export function signInUrl(next?: string): string {
  return withQuery('/sign-in', { next });
}

export function contactUrl(subject?: string, code?: string, area?: Area): string {
  return withQuery('/contact', { subject, code, area });
}

/** Keeps a "return to" address only if it stays on this site. */
export function localPath(address: string | undefined): string | undefined {
  return address !== undefined && /^\/(?![/\\])[!-~]*$/.test(address) ? address : undefined;
}
