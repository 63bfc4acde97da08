import type http from 'node:http';
import { parseCookie } from 'cookie';
import type { Pool, PoolClient } from 'pg';
import type { Server, Socket } from 'socket.io';
import * as z from 'zod/mini';
import { second } from '#shared/kit/dates.ts';
import { announced, changed, subscription } from '#shared/kit/realtime.ts';
import { sessionCookie } from './http/security-id.ts';
import { log } from './log.ts';
import { findSignedInMember, type Member } from './sessions.ts';
import { absoluteUrl, settings } from './settings.ts';

export interface Channel {
  name: string;
  /** Refuses as a policy does, or says which rooms the member listens in. */
  admit(member: Member, id: number): Promise<{ rooms: string[]; onLeave?: () => Promise<void> }>;
}

let sockets: Server | undefined;
const soon = new Set<string>();

/** Tells whoever is listening to read again. Call it after the transaction, or they could read too early. */
export function nudge(...rooms: string[]): void {
  if (rooms.length > 0) sockets?.to(rooms).emit(changed);
}

/** Sends news itself, parsed like a call's answer so that an undeclared field cannot leak. */
export function announce<Schema extends z.core.$ZodType>(
  room: string,
  schema: Schema,
  news: z.output<Schema>,
): void {
  sockets?.to(room).emit(announced, z.parse(schema, news));
}

/** Cuts off those who are no longer allowed to listen. */
export function dismiss(room: string): void {
  nudge(room);
  sockets?.in(room).disconnectSockets();
}

/** For news that comes many times a second. */
export function nudgeSoon(room: string): void {
  if (soon.has(room)) return;
  soon.add(room);
  setTimeout(() => (soon.delete(room), nudge(room)), second).unref();
}

export async function startRealtime(server: http.Server, channels: Channel[]): Promise<() => Promise<void>> {
  const { Server } = await import('socket.io');
  // Without long polling, several servers need no sticky sessions. Every listener also polls, so a blocked socket only slows news.
  const opened = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: 10_000,
    allowRequest: ({ headers }, decide) => decide(null, isOwnOrigin(headers)),
  });
  const stopSharing = await shareBetweenServers(opened);
  opened.use(
    (socket, next) =>
      void admit(socket, channels).then(
        () => next(),
        () => next(new Error('Refused')),
      ),
  );
  sockets = opened;
  return async () => {
    sockets = undefined;
    opened.engine.close();
    await stopSharing?.();
  };
}

async function admit(socket: Socket, channels: Channel[]): Promise<void> {
  const wanted = subscription.parse(socket.handshake.auth);
  const member = await findSignedInMember(parseCookie(socket.handshake.headers.cookie ?? '')[sessionCookie]);
  const channel = channels.find(({ name }) => name === wanted.channel);
  if (!member || !channel) throw new Error('Refused');
  const { rooms, onLeave } = await channel.admit(member, wanted.id);
  await socket.join(rooms);
  socket.on('disconnect', () => {
    if (sockets) onLeave?.().catch((error: unknown) => log.warn({ error }, 'A departure was not recorded'));
  });
}

/** A browser sends cookies with a socket from any site, and always says which. */
function isOwnOrigin({ origin, host }: http.IncomingHttpHeaders): boolean {
  return (
    origin === undefined ||
    [new URL(absoluteUrl('/')).origin, `http://${host}`, `https://${host}`].includes(origin)
  );
}

/** The adapter keeps a connection for good, which the embedded database cannot spare and does not need. */
async function shareBetweenServers(server: Server): Promise<(() => Promise<void>) | undefined> {
  const { DATABASE_URL: connectionString } = settings();
  if (!connectionString) return undefined;
  const [{ default: pg }, { createAdapter }] = await Promise.all([
    import('pg'),
    import('@socket.io/postgres-adapter'),
  ]);
  const errorHandler = (error: Error): void => log.warn({ error }, 'News could not pass between servers');
  const pool = new pg.Pool({ connectionString, max: 2 }).on('error', errorHandler);
  giveBackLostConnections(pool, errorHandler);
  server.adapter(createAdapter(pool, { errorHandler }));
  return async () => {
    await server.of('/').adapter.close();
    await pool.end();
  };
}

/** When the adapter loses the connection that it keeps, it neither hears the error nor returns its place in the pool. */
function giveBackLostConnections(pool: Pool, onError: (error: Error) => void): void {
  const lent = new WeakSet<PoolClient>();
  pool.on('acquire', (client) => lent.add(client)).on('release', (_, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.on('error', onError).on('end', () => lent.has(client) && client.release(true)),
  );
}
