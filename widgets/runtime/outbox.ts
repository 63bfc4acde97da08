import { createStore, del, entries, set } from 'idb-keyval';
import { second } from '#shared/kit/dates.ts';
import type { Endpoint, InputOf, OutputOf } from '#shared/kit/endpoint.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { createSignal } from '../ui/signal.ts';
import { prepare, type PreparedCall, send } from './api.ts';
import { pageConfiguration } from './page-configuration.ts';

const longestPause = 15 * second;

/** `waiting` means that a send has failed, and the work is kept on this device. */
export const outboxStatus = createSignal<'saved' | 'saving' | 'waiting'>('saved');

let lastInQueue: Promise<unknown> = Promise.resolve();
let queued = 0;
let keptCount = 0;
let leftovers: Promise<boolean> | undefined;

/**
 * For a student's work, through a call that is safe to repeat. The call is stored first and sent, in order,
 * until the server takes or refuses it: by this page, or by the same member's next one.
 */
export function sendReliably<Call extends Endpoint>(
  endpoint: Call,
  input: InputOf<Call>,
): Promise<OutputOf<Call>> {
  return keep(endpoint, input).send();
}

export interface Kept<Answer> {
  send: () => Promise<Answer>;
  /** For a change that a later one has replaced before it was sent. */
  discard: () => void;
}

/** Stores a call without sending it yet. If the page closes first, the member's next one sends it. */
export function keep<Call extends Endpoint>(endpoint: Call, input: InputOf<Call>): Kept<OutputOf<Call>> {
  const key = `${ownPrefix()}${Date.now()}:${String(++keptCount).padStart(6, '0')}`;
  const prepared = prepare(endpoint, input);
  const stored = withDatabase((database) => set(key, prepared, database));
  return {
    send: () => inTurn(() => stored.then(() => deliver<OutputOf<Call>>(key, prepared))),
    discard: () => void withDatabase((database) => del(key, database)),
  };
}

export async function canKeepWork(): Promise<boolean> {
  return (await withDatabase((database) => entries(database))) !== undefined;
}

/** Sends what this member's earlier pages could not, and says whether there was any. */
export function sendLeftovers(): Promise<boolean> {
  leftovers ??= withDatabase((database) => entries<string, PreparedCall>(database)).then(async (all = []) => {
    const own = all.filter(([key]) => key.startsWith(ownPrefix()));
    await Promise.allSettled(own.map(([key, prepared]) => inTurn(() => deliver(key, prepared))));
    return own.length > 0;
  });
  return leftovers;
}

/** Gives unsent work a moment to go before the page is left. What does not go stays stored. */
export async function settleOutbox(): Promise<void> {
  await Promise.race([sendLeftovers().then(() => lastInQueue), pause(2 * second)]);
}

function inTurn<Answer>(delivery: () => Promise<Answer>): Promise<Answer> {
  if (queued++ === 0) outboxStatus.set('saving');
  const answer = lastInQueue
    .then(delivery)
    .finally(() => outboxStatus.set(--queued === 0 ? 'saved' : 'saving'));
  lastInQueue = answer.catch(() => {});
  return answer;
}

async function deliver<Answer>(key: string, prepared: PreparedCall, wait = second): Promise<Answer> {
  const [result] = await Promise.allSettled([send<Answer>(prepared)]);
  if (result.status === 'rejected' && isWorthRepeating(result.reason)) {
    outboxStatus.set('waiting');
    await pause(wait);
    return deliver(key, prepared, Math.min(2 * wait, longestPause));
  }
  await withDatabase((database) => del(key, database));
  if (result.status === 'rejected') throw result.reason;
  return result.value.data;
}

/** 401 and 403 mean that this page's session has ended, not that the work is wrong. */
function isWorthRepeating(error: unknown): boolean {
  return !(error instanceof Refusal) || error.status >= 500 || [401, 403, 429].includes(error.status);
}

/** Ends early when the network comes back. */
function pause(milliseconds: number): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener('online', resolve, { signal: AbortSignal.timeout(milliseconds) });
  });
}

let opened: ReturnType<typeof createStore> | undefined;

/** Where storage is blocked, work is still sent and retried for as long as the page is open. */
async function withDatabase<Result>(
  work: (database: ReturnType<typeof createStore>) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await work((opened ??= createStore('fernpath', 'outbox')));
  } catch {
    return undefined;
  }
}

function ownPrefix(): string {
  return `${pageConfiguration().memberId}:`;
}
