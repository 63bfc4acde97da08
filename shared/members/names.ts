import { lazily } from '#shared/kit/lazily.ts';
import { groupBy } from '#shared/kit/lists.ts';
import { fold } from '#shared/kit/text.ts';

export interface Named {
  firstName: string;
  surname: string;
}

export function fullName({ firstName, surname }: Named): string {
  return `${firstName} ${surname}`;
}

export function hasSameName(first: Named, second: Named): boolean {
  return fold(fullName(first)) === fold(fullName(second));
}

const comparer = lazily(() => new Intl.Collator('en-NZ', { sensitivity: 'base' }).compare);

export function bySurname(first: Named, second: Named): number {
  const compare = comparer();
  return compare(first.surname, second.surname) || compare(first.firstName, second.firstName);
}

/** Gives each their full name, with their student id or else a number where two share it. */
export function toldApart<Person extends Named & { studentId: string | null }>(
  people: Person[],
): (Person & { name: string })[] {
  const named = people.map((person) => ({ ...person, name: fullName(person) }));
  const namesakesOf = groupBy<{ name: string }, 'name'>(named, 'name');
  return named.map((person) => {
    const namesakes = namesakesOf(person.name);
    if (namesakes.length === 1) return person;
    return { ...person, name: `${person.name} (${person.studentId ?? namesakes.indexOf(person) + 1})` };
  });
}
