import type { SubjectOutline } from './outline.ts';

export function subjectUrl(subject: SubjectOutline): string {
  return `/subjects/${('level' in subject ? subject.level : subject.university).slug}/${subject.slug}`;
}

export function standardUrl({ number }: { number: string }): string {
  return `/standards/${number}`;
}

export function skillUrl(standard: { number: string }, { slug }: { slug: string }): string {
  return `${standardUrl(standard)}#${slug}`;
}

export function activityUrl({ id }: { id: number }): string {
  return `/activities/${id}`;
}

export function teachingUrl(standard: { number: string }): string {
  return `${standardUrl(standard)}/teach`;
}
