import { draftLimits, type TemplateDraft } from '#shared/questions/draft.ts';
import { leaveOut } from '../entry.ts';
import { Variables } from '../questions/variables.ts';
import type { Tag } from '../xml.ts';
import { cannotCopy, formulaOf, type Scope } from './expressions.ts';

/** An item's template rules, as our variables. Ours are set once, so each new value of one of theirs gets a new name. */
export class ItemTemplate {
  readonly #variables = new Variables();
  readonly #scope: Scope = new Map();
  readonly #declarations: Tag[];

  constructor(item: Tag) {
    this.#declarations = item.children('templateDeclaration');
    for (const declaration of this.#declarations) {
      const { identifier = '' } = declaration.attributes;
      const value = declaration.textAt('defaultValue', 'value');
      if (value) this.#scope.set(identifier, this.#variables.define(identifier, { oneOf: [value] }));
    }
    this.#run(item.child('templateProcessing')?.children() ?? [], this.#scope, true);
  }

  get draft(): TemplateDraft | undefined {
    const { template } = this.#variables;
    return template.variables.length > 0 ? template : undefined;
  }

  blankFor(identifier: string): string {
    return `<<${this.#scope.get(identifier) ?? leaveOut(`It shows a value, ${identifier}, that we cannot work out.`)}>>`;
  }

  answerFor(response: string): string | undefined {
    return this.#scope.has(response) ? this.blankFor(response) : undefined;
  }

  isInMaths(name: string): boolean {
    return this.#declarations.some(
      ({ attributes }) => attributes.identifier === name && attributes.mathVariable === 'true',
    );
  }

  #run(rules: Tag[], scope: Scope, isOutermost = false): void {
    for (const rule of rules) {
      const { identifier = '' } = rule.attributes;
      if (rule.name === 'templateCondition') this.#branch(rule.children(), scope);
      else if (rule.name === 'templateConstraint' && isOutermost)
        this.#variables.template.constraints.push(this.#formulaIn(rule, scope));
      else if (rule.name === 'setTemplateValue' || rule.name === 'setCorrectResponse')
        scope.set(identifier, this.#named(identifier, this.#formulaIn(rule, scope, identifier)));
      else cannotCopy(rule);
      if (this.#variables.template.variables.length > draftLimits.variables)
        leaveOut('It has too many variables.');
    }
  }

  /** Both sides are worked out, and each variable then takes its value from the one that applies. */
  #branch([first, ...others]: Tag[], scope: Scope): void {
    if (!first) return;
    if (first.name === 'templateElse') return this.#run(first.children(), scope);
    const condition = this.#formulaIn(first, scope);
    const [taken, passed] = [new Map(scope), new Map(scope)];
    this.#run(first.children().slice(1), taken);
    this.#branch(others, passed);
    for (const identifier of new Set([...taken.keys(), ...passed.keys()])) {
      const [yes, no] = [taken.get(identifier), passed.get(identifier)];
      if (yes && no && yes !== no)
        scope.set(identifier, this.#named(identifier, `if(${condition}, ${yes}, ${no})`));
    }
  }

  #formulaIn(rule: Tag, scope: Scope, wanted = 'n'): string {
    const [expression = cannotCopy(rule)] = rule.children();
    return formulaOf(expression, scope, (definition) => this.#variables.define(wanted, definition));
  }

  #named(identifier: string, formula: string): string {
    return /^[a-z]+$/i.test(formula) ? formula : this.#variables.define(identifier, formula);
  }
}
