import * as z from 'zod/mini';

export type Method = 'GET' | 'POST' | 'DELETE';
export type Shape = z.core.$ZodShape;

export interface Endpoint<Input extends Shape = Shape, Output extends z.core.$ZodType = z.core.$ZodType> {
  method: Method;
  /** Below `/api`. Each `{name}` is filled from the input field of that name. */
  path: string;
  summary: string;
  /** For a GET that changes something, and so demands `SecurityID` like a POST. */
  hasEffect?: boolean;
  /** In bytes, for a call whose `file` has another limit than a list's. */
  largestFile?: number;
  input: z.ZodMiniObject<Input>;
  output: Output;
}

export type InputOf<Call extends Endpoint> = z.input<Call['input']>;
export type ParsedInputOf<Call extends Endpoint> = z.output<Call['input']>;
export type OutputOf<Call extends Endpoint> = z.output<Call['output']>;

/** The answer of a call that has nothing to report. */
export const done = z.object({});

export function endpoint<Input extends Shape, Output extends z.core.$ZodType>(declaration: {
  method: Method;
  path: string;
  summary: string;
  hasEffect?: boolean;
  largestFile?: number;
  input: Input;
  output: Output;
}): Endpoint<Input, Output> {
  return { ...declaration, input: z.object(declaration.input) };
}

export function pathParameters(path: string): string[] {
  return Array.from(path.matchAll(/\{(\w+)\}/g), ([, name = '']) => name);
}

/** Splits an input into the call's URL and the fields that travel in its query or body. */
export function address(
  call: Endpoint,
  input: Record<string, unknown>,
): { url: string; fields: Record<string, unknown> } {
  const inPath = pathParameters(call.path);
  return {
    url: `/api${call.path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(input[name])))}`,
    fields: Object.fromEntries(Object.entries(input).filter(([name]) => !inPath.includes(name))),
  };
}

export function needsSecurityId({ method, hasEffect = false }: Endpoint): boolean {
  return method !== 'GET' || hasEffect;
}

export function fileFieldsOf({ input }: Endpoint): string[] {
  const isFile = (field: z.core.$ZodType): boolean =>
    field instanceof z.ZodMiniOptional ? isFile(field.def.innerType) : field._zod.def.type === 'file';
  return Object.entries(input.shape).flatMap(([name, field]) => (isFile(field) ? name : []));
}

export function takesFile(call: Endpoint): boolean {
  return fileFieldsOf(call).length > 0;
}
