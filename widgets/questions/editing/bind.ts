import type { Fields } from '#shared/questions/question-type.ts';
import type { FieldState } from '../../ui/field.tsx';
import type { FormProps } from './form-props.ts';

export interface Controlled<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Ties controls to fields. A change touches only its own field, so those that a form does not show are kept. */
export interface Bound {
  fields: Fields;
  /** An undefined value removes the field. */
  set(changes: Fields): void;
  text(name: string): FieldState<string>;
  /** A checkbox that stores `on` or `off`, and nothing for whichever of them is undefined. */
  flag(name: string, stored?: { on?: unknown; off?: unknown }): FieldState<boolean>;
  list<Item>(name: string): Controlled<Item[]>;
  inner(name: string): Bound;
}

export function bind(fields: Fields, onChange: (fields: Fields) => void): Bound {
  const set = (changes: Fields): void =>
    onChange(
      Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, item]) => item !== undefined)),
    );
  return {
    fields,
    set,
    text: (name) => ({
      name,
      value: textOf(fields[name]),
      onChange: (text) => set({ [name]: text || undefined }),
    }),
    flag: (name, { on, off } = { on: true }) => ({
      name,
      value: on === undefined ? fields[name] !== off : fields[name] === on,
      onChange: (isOn) => set({ [name]: isOn ? on : off }),
    }),
    list: <Item>(name: string) => ({
      value: (fields[name] ?? []) as Item[],
      onChange: (items: Item[]) => set({ [name]: items }),
    }),
    inner: (name) => bind((fields[name] ?? {}) as Fields, (inner) => set({ [name]: inner })),
  };
}

export function bindBody({ value, onChange }: FormProps): { prompt: Bound; key: Bound } {
  return {
    prompt: bind(value.prompt, (prompt) => onChange({ ...value, prompt })),
    key: bind(value.key, (key) => onChange({ ...value, key })),
  };
}

/** The library's YAML holds numbers where a form holds text. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
