import type { TemplateDraft, VariableDraft } from '#shared/questions/draft.ts';
import { parseMaths } from '#shared/questions/maths/parse.ts';
import { functionNames } from '#shared/questions/template/functions.ts';

/** Builds a template for a file whose own names for variables are freer than ours. */
export class Variables {
  readonly template: TemplateDraft = { variables: [], constraints: [] };
  readonly #names = new Set<string>();

  define(wanted: string, definition: VariableDraft[1]): string {
    const name = this.nameFor(wanted);
    this.template.variables.push([name, definition]);
    return name;
  }

  /** Letters only, not yet used, and not the name of a function or constant. */
  nameFor(wanted: string): string {
    const letters = wanted
      .replace(/\d/g, (digit) => 'OABCDEFGHI'.charAt(Number(digit)))
      .replace(/[^a-z]/gi, '');
    let name = isReserved(letters) ? `value${letters}` : letters;
    while (this.#names.has(name)) name += 'X';
    this.#names.add(name);
    return name;
  }
}

function isReserved(name: string): boolean {
  const lowerCase = name.toLowerCase();
  if (['', 'e', 'pi', 'and', 'or', ...functionNames].includes(lowerCase)) return true;
  const called = parseMaths(`${lowerCase}(2)`);
  return 'tree' in called && called.tree.type === 'call';
}
