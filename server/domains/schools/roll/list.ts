import type { ListedStudent } from '#server/domains/classrooms/index.ts';
import type { ListType, RollPlan } from '#shared/schools/roll-api.ts';

export type Listed = ListedStudent & { type: ListType };

/** People are named by their rows. The first teacher is its main one. */
export interface ListedClass {
  sourceId: string;
  name: string;
  studentRows: number[];
  teacherRows: number[];
}

/** What a file says, before anyone is matched. */
export interface SchoolList extends Pick<
  RollPlan,
  'problems' | 'warnings' | 'columns' | 'ambiguity' | 'orgs'
> {
  people: Listed[];
  classes: ListedClass[];
}

/** What the admin decided in the preview. */
export interface Choices {
  nameMatches?: { row: number; isSame: boolean }[];
  removeStudents?: number[];
  removeFromClasses?: string[];
}
