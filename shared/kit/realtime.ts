import * as z from 'zod/mini';
import { id } from './fields.ts';

/** What a socket says in its handshake: the one thing that it wants news of. */
export const subscription = z.object({ channel: z.string(), id });

export type Subscription = z.output<typeof subscription>;

/** It carries nothing, and the listener reads what changed through an ordinary call. */
export const changed = 'changed';

/** It carries what a whole room may see, for when they must all see it at once. */
export const announced = 'announced';
