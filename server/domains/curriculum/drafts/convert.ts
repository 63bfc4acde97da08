import { checked } from '#shared/kit/checked.ts';
import type { QuestionDraft, TemplateDraft, VariableDraft } from '#shared/questions/draft.ts';
import { type Template, writtenVariables } from '#shared/questions/template/variables.ts';
import type { Question } from '#shared/questions/variant.ts';

/** Takes only the question's own fields, so a revision's row will do. */
export function draftOf({ type, stem, prompt, key, hints, solution, template }: Question): QuestionDraft {
  return structuredClone({ type, stem, prompt, key, hints, solution, template });
}

/** Throws if a variable is unfinished. Nothing else is checked. */
export function questionFrom({
  type,
  stem,
  prompt,
  key,
  hints,
  solution,
  template,
}: QuestionDraft): Question {
  return {
    type,
    stem: stem.trim(),
    prompt,
    key,
    hints: filledIn(hints),
    solution: solution.trim(),
    template: template?.variables.length ? templateFrom(template) : null,
  };
}

function templateFrom({ variables, constraints }: TemplateDraft): Template {
  const names = variables.map(([name]) => name);
  const repeated = names.find((name, index) => name && names.indexOf(name) < index);
  if (repeated) throw new Error(`Two variables are called ${repeated}. Rename one.`);
  return {
    variables: variables.flatMap((variable) => {
      const [name] = variable;
      if (!isName(name)) throw new Error('Give each variable a name made of letters, like a or width.');
      return Object.entries(checked(writtenVariables, { [name]: definitionFrom(variable) }));
    }),
    constraints: filledIn(constraints),
  };
}

function definitionFrom([name, definition]: VariableDraft): unknown {
  const refuse = (advice: string): never => {
    throw new Error(`Variable ${name}: ${advice}`);
  };
  if (typeof definition !== 'object') return definition === '' ? refuse('give it a formula.') : definition;
  if ('oneOf' in definition) {
    const rows = definition.oneOf.filter((option) => typeof option === 'object');
    if (definition.oneOf.length === 0) refuse('give it some values to pick from.');
    if (!rows.flatMap(Object.keys).every(isName)) refuse('give each column a name made of letters.');
    if (rows.flatMap((row) => Object.values(row)).includes('')) refuse('fill in every cell.');
    return definition;
  }
  const numberIn = (typed: string | number): number =>
    String(typed).trim() !== '' && Number.isFinite(Number(typed))
      ? Number(typed)
      : refuse('its range needs plain numbers, like 2 or -0.5.');
  const [from, to, step] = [numberIn(definition.from), numberIn(definition.to), numberIn(definition.step)];
  if (from > to) refuse('put the lower number first.');
  if (step <= 0) refuse('its step must be more than 0.');
  return { from, to, step, except: definition.except.map(numberIn) };
}

function isName(text: string): boolean {
  return /^[a-z]+$/i.test(text);
}

function filledIn(texts: string[]): string[] {
  return texts.map((text) => text.trim()).filter(Boolean);
}
