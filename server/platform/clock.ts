import { AsyncLocalStorage } from 'node:async_hooks';

let source: () => number = () => Date.now();
const offsets = new AsyncLocalStorage<number>();

/** The only source of time for rules and stored dates. Queries pass it in, and never call `now()` in SQL. */
export function now(): Date {
  return fromNow(0);
}

export function fromNow(milliseconds: number): Date {
  return new Date(source() + (offsets.getStore() ?? 0) + milliseconds);
}

export function setClock(next: () => number): void {
  source = next;
}

/** Runs work as if at another moment. Whatever else the site is doing keeps the real time. */
export function at<Result>(moment: Date, work: () => Promise<Result>): Promise<Result> {
  return offsets.run(moment.getTime() - source(), work);
}
