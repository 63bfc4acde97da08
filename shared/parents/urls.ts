/** A parent's home page, open at one child. */
export function childUrl(childId: number): string {
  return `/dashboard?child=${childId}`;
}
