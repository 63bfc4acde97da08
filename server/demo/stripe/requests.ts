import qs from 'qs';
import { lockUntilCommit, transaction } from '#server/platform/db/index.ts';
import { apiVersion } from '#server/platform/gateways/payments.ts';
import { faults } from './faults.ts';
import { ApiError } from './objects.ts';
import { recall, remember } from './records.ts';
import { resources } from './resources.ts';

interface Reply {
  status: number;
  body: object;
}

const idPattern = /\b[a-z]+_[\da-f]{12}\w*/;

/** Takes the SDK's requests as `fetch` would. */
export async function answerSdk(...asked: Parameters<typeof fetch>): Promise<Response> {
  const request = new Request(...asked);
  if (faults.isDown) throw new TypeError('The stand-in is down.');
  const { status, body } = await replyTo(request);
  if (faults.losesReplies && request.method !== 'GET') throw new TypeError('The reply was lost.');
  return Response.json(body, { status });
}

/** Stricter than Stripe, which would take another version, or a write with no key of ours. */
async function replyTo(request: Request): Promise<Reply> {
  const { pathname, search } = new URL(request.url);
  const [path, form] = [pathname.replace('/v1/', ''), search.slice(1) || (await request.text())];
  const handle = resources[`${request.method} ${path.replace(idPattern, '{id}')}`];
  const key = request.headers.get('idempotency-key');
  if (!handle) return failure(new ApiError(404, 'Unrecognized request URL.'));
  if (request.headers.get('stripe-version') !== apiVersion)
    return failure(new ApiError(400, 'The version is not pinned.'));
  const act = (): Promise<Reply> =>
    handle(idPattern.exec(path)?.[0] ?? '', qs.parse(form) as never).then(
      (body) => ({ status: 200, body }),
      failure,
    );
  if (request.method === 'GET') return act();
  return key?.startsWith('fernpath-')
    ? onlyOnce(key, `${path}?${form}`, act)
    : failure(new ApiError(400, 'A write needs an idempotency key.'));
}

function onlyOnce(key: string, sent: string, act: () => Promise<Reply>): Promise<Reply> {
  return transaction(async () => {
    await lockUntilCommit(key);
    const earlier = await recall<{ sent: string; reply: Reply }>(key);
    if (earlier)
      return earlier.sent === sent
        ? earlier.reply
        : failure(new ApiError(400, 'That key was used with other parameters.', 'idempotency_error'));
    const reply = await act();
    await remember(key, { sent, reply });
    return reply;
  });
}

function failure(error: unknown): Reply {
  if (!(error instanceof ApiError)) throw error;
  return { status: error.status, body: { error: { type: error.type, message: error.message } } };
}
