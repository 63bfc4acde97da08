import type * as z from 'zod/mini';

/** A form has only a blank to say null with. JSON has its own, so a blank there is just a blank. */
type Source = 'form' | 'json';

/** Scalars travel as their text, null as nothing, and lists and objects as JSON inside one field. */
export function encodeFields(values: Record<string, unknown>): [name: string, text: string][] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, encodeValue(value)]);
}

export function encodeBody(values: Record<string, unknown>): URLSearchParams | FormData {
  const files = Object.entries(values).filter((entry): entry is [string, Blob] => entry[1] instanceof Blob);
  const fields = encodeFields({ ...values, ...Object.fromEntries(files.map(([name]) => [name, undefined])) });
  if (files.length === 0) return new URLSearchParams(fields);
  const body = new FormData();
  for (const [name, value] of [...fields, ...files]) body.append(name, value);
  return body;
}

/**
 * Gives form text the types that a schema asks for. What does not fit is passed on unchanged,
 * for the schema to refuse: `z.coerce` would read "false" as true and "" as 0.
 */
export function decode(schema: z.core.$ZodType, value: unknown, source: Source = 'form'): unknown {
  const definition = (schema as z.core.$ZodTypes)._zod.def;
  switch (definition.type) {
    case 'optional':
    case 'default':
      return value === undefined || isBlankNonText(definition.innerType, value)
        ? undefined
        : decode(definition.innerType, value, source);
    case 'nullable':
      return value === null || (value === '' && source === 'form')
        ? null
        : decode(definition.innerType, value, source);
    case 'pipe':
      return decode(definition.in, value, source);
    case 'number':
      return typeof value === 'string' && /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(value) ? Number(value) : value;
    case 'boolean':
      return booleans.get(value) ?? value;
    case 'array':
      return decodeList(definition.element, value, source);
    case 'object':
      return decodeEntries(value, source, (name) =>
        Object.hasOwn(definition.shape, name) ? definition.shape[name] : undefined,
      );
    case 'record':
      return decodeEntries(value, source, () => definition.valueType);
    case 'union':
      return source === 'form' ? parseDocument(value) : value;
    default:
      return value;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const booleans = new Map<unknown, boolean>([
  ['true', true],
  ['on', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function encodeValue(value: unknown): string {
  if (value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function isBlankNonText(schema: z.core.$ZodType, value: unknown): boolean {
  return value === '' && !['string', 'nullable'].includes(schema._zod.def.type);
}

function decodeList(element: z.core.$ZodType, value: unknown, source: Source): unknown {
  if (value === undefined) return value;
  if (value === '') return [];
  const parsed = parseDocument(value);
  if (!Array.isArray(parsed)) return [decode(element, value, source)];
  return parsed.map((item) => decode(element, item, parsed === value ? source : 'json'));
}

function decodeEntries(
  value: unknown,
  source: Source,
  schemaFor: (name: string) => z.core.$ZodType | undefined,
): unknown {
  const parsed = parseDocument(value);
  if (!isRecord(parsed)) return value;
  return Object.fromEntries(
    Object.entries(parsed).flatMap(([name, item]) => {
      const schema = schemaFor(name);
      return schema ? [[name, decode(schema, item, parsed === value ? source : 'json')]] : [];
    }),
  );
}

function parseDocument(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
