import * as z from 'zod/mini';
import { limits } from './limits.ts';
import { emailPattern } from './patterns.ts';

export const largestId = 2 ** 31 - 1;

export const id = z.int().check(z.minimum(1), z.maximum(largestId));

/** A moment in time, as ISO 8601 text. */
export const moment = z.string();

/** A time on Auckland's clocks, like 2026-04-01T18:00. */
export const localTime = z.string().check(z.refine(isLocalTime, 'Choose a date and a time.'));

export const localDate = z.string().check(z.refine((date) => isLocalTime(`${date}T00:00`), 'Choose a date.'));

export const token = z.string().check(z.maxLength(200));

export const email = z
  .string()
  .check(
    z.trim(),
    z.maxLength(limits.emailLength, { abort: true }),
    z.regex(emailPattern, 'Enter an email address, like name@school.nz.'),
  );

/** One line of required text, such as a name. */
export function line(whenBlank: string, longest: number = limits.nameLength): z.ZodMiniString<string> {
  return z.string().check(z.overwrite(onOneLine), z.minLength(1, whenBlank), z.maxLength(longest));
}

/** One line of text that may be blank or left out. */
export function optionalLine(
  longest: number = limits.nameLength,
): z.ZodMiniOptional<z.ZodMiniString<string>> {
  return z.optional(z.string().check(z.overwrite(onOneLine), z.maxLength(longest)));
}

function isLocalTime(text: string): boolean {
  const time = /^20\d\d-\d\d-\d\dT\d\d:\d\d$/.test(text) ? Date.parse(`${text}Z`) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function onOneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}

/** An id from a list, where choosing nothing sends 0. */
export function chosenId(whenNone: string): typeof id {
  return z.int().check(z.minimum(1, whenNone), z.maximum(largestId));
}
