export { readClassList, type ClassList } from './read.ts';
export type { ListedStudent } from './row.ts';
export type { RowNote } from './students.ts';
export { repeatFinder } from './repeats.ts';
