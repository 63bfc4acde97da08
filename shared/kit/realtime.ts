import * as z from 'zod/mini';
import { id } from './fields.ts';

/** What a socket says in its handshake: the one thing that it wants news of. */
export const subscription = z.object({ channel: z.string(), id });

export type Subscription = z.output<typeof subscription>;

/** The only event. It carries nothing, and the listener reads what changed through an ordinary call. */
export const changed = 'changed';
