import { columnRoles, type ColumnRole } from '#shared/classrooms/class-list.ts';
import type { Column } from './columns.ts';

export type Detail = Exclude<ColumnRole, 'ignore'>;

/** The columns that each detail is read from. A later column fills in where the ones before it are blank. */
export interface Layout extends Record<Detail, Column[]> {
  /** Columns that say whether a row is a current student. */
  standing: Column[];
  year: Column[];
}

export interface Guess {
  layout: Layout;
  ambiguity: string | null;
}

export const details = columnRoles.filter((role) => role !== 'ignore');

export function hasNames({ firstName, surname, fullName }: Layout): boolean {
  return fullName.length > 0 || (firstName.length > 0 && surname.length > 0);
}

export function roleOf(column: Column, layout: Layout): ColumnRole {
  return details.find((detail) => layout[detail][0] === column) ?? 'ignore';
}
