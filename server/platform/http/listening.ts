import { once } from 'node:events';
import http from 'node:http';
import type { Express } from 'express';
import { second } from '#shared/kit/dates.ts';
import { errorCode, OperatorError } from '../operator-error.ts';
import type { Settings } from '../settings.ts';

// Longer than a proxy's usual minute, so that it never sends a request down a connection that we are closing.
const keepAliveTimeout = 65 * second;
const longestGoodbye = 10 * second;

/** Opens the port for an app, which the caller attaches once it can answer. */
export async function listen(app: Express, { PORT, HOST }: Settings): Promise<http.Server> {
  const server = http.createServer({ keepAliveTimeout, ...messageClassesOf(app) });
  try {
    await once(server.listen(PORT, HOST), 'listening');
    return server;
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') {
      throw new OperatorError(
        `Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`,
      );
    }
    throw new OperatorError(`Cannot listen on ${HOST}:${PORT} (${errorCode(error)}). Check HOST and PORT.`);
  }
}

/** Lets requests in flight finish, for a while. */
export async function stopServing(server: http.Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), longestGoodbye);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Express otherwise swaps the prototype of every request and response, which makes V8 slow at all that touches them. */
function messageClassesOf(app: Express): http.ServerOptions {
  class IncomingMessage extends http.IncomingMessage {}
  class ServerResponse<Request extends http.IncomingMessage> extends http.ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(IncomingMessage.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(ServerResponse.prototype, app.response) as Express['response'];
  return { IncomingMessage, ServerResponse };
}
