import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { listen } from './stand-ins.ts';

const event = (content, ending = null as string | null) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content }, finish_reason: ending }] })}\n\n`;

/**
 * An OpenAI-compatible endpoint that plays a script. A reply is its text, `{ status }`, or `{ text, fault }`,
 * where the fault is `silence`, `cut`, `unfinished` or `garbage`, or a promise to wait for before `rest`.
 */
export async function startModel() {
  const { server, url, stop } = await listen();
  const replies: never[] = [];
  const requests: { messages: { role: string; content: string }[]; authorization?: string }[] = [];

  async function answer(request, response) {
    const body = (await json(request)) as (typeof requests)[number] & { stream?: boolean };
    requests.push({ ...body, authorization: request.headers.authorization });
    const next = replies.shift() ?? 'What could you try first?';
    const {
      text = '',
      rest = '',
      status = 200,
      fault,
    } = typeof next === 'string' ? ({ text: next } as never) : next;
    if (status !== 200 || !body.stream)
      return response.writeHead(status, { 'content-type': 'application/json' }).end('{}');
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    for (const piece of text.match(/.{1,7}/gs) ?? []) response.write(event(piece));
    if (fault === 'silence') return undefined;
    if (fault === 'cut') return setTimeout(100).then(() => response.destroy());
    if (fault === 'unfinished') return response.end();
    if (fault === 'garbage') return response.end('data: {"choices": [\n\n');
    await Promise.resolve(fault);
    return response.end(`${event(rest, 'stop')}data: [DONE]\n\n`);
  }

  server.on('request', (request, response) => void answer(request, response));
  return {
    stop,
    requests,
    script: (...next) => void replies.splice(0, replies.length, ...next),
    settings: { MODEL_URL: `${url}/v1`, MODEL_NAME: 'scripted', MODEL_API_KEY: 'model-key' },
  };
}

export const draftedQuestions = [
  {
    type: 'expression',
    stem: 'Factorise $x^2 + 5x + 6$.',
    answer: '(x + 2)(x + 3)',
    form: 'factorised',
    hints: ['Find two numbers that multiply to 6.'],
    solution: '2 and 3 multiply to 6 and add to 5.',
    mistakes: [{ answer: '(x + 1)(x + 6)', name: 'Ignores the middle term', feedback: 'Check their sum.' }],
  },
  { type: 'choice', stem: 'Which is prime?', options: ['4', '7', '9'], answer: 2, solution: 'Only 7.' },
];
