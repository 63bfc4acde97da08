// Unicode sets these characters aside for a program's own use, so no writing has them.
const brackets = { verbatim: '\uFDD0\uFDD1', picture: '\uFDD2\uFDD3', gap: '\uFDD4\uFDD5' };
const unwanted = /[^\P{Cc}\t\n]|[\uFDD0-\uFDEF\uFEFF\uFFFE\uFFFF]/gu;

type Kind = keyof typeof brackets;

/** Starts maths that was set on a line of its own. */
export const displayMark = '\uFDD6';

/** Stands in for things inside a text while the text is converted. */
export class Placeholders<Item> {
  readonly #items: Item[] = [];
  readonly #kind: Kind;

  constructor(kind: Kind) {
    this.#kind = kind;
  }

  hold(item: Item): string {
    const [open, close] = brackets[this.#kind];
    return `${open}${this.#items.push(item) - 1}${close}`;
  }

  replace(text: string, write: (item: Item) => string): string {
    return text.replace(patternFor(this.#kind), (found) => {
      const item = this.#items[Number(found.slice(1, -1))];
      return item === undefined ? '' : write(item);
    });
  }

  foundIn(text: string): Item[] {
    return (text.match(patternFor(this.#kind)) ?? []).flatMap(
      (found) => this.#items[Number(found.slice(1, -1))] ?? [],
    );
  }
}

export function patternFor(kind: Kind): RegExp {
  const [open, close] = brackets[kind];
  return new RegExp(`(${open}\\d+${close})`, 'g');
}

export function holds(text: string, kind: Kind): boolean {
  return patternFor(kind).test(text);
}

/** With one kind of line ending, and nothing that XML or the database would refuse. */
export function cleaned(text: string): string {
  return text
    .replace(/\r\n?|[\v\f]/g, '\n')
    .replace(unwanted, '')
    .toWellFormed();
}
