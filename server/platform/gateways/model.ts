import type { OpenAI } from 'openai';
import { second } from '#shared/kit/dates.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { log } from '../log.ts';
import { settings } from '../settings.ts';

export interface ModelMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export class ModelFailure extends Refusal {}

export function hasModel(): boolean {
  return settings().MODEL_URL !== undefined;
}

/** A reply in pieces as they come. It fails if the model goes quiet, stops short, or says more than `longest` characters. */
export async function* askModel(messages: ModelMessage[], longest: number): AsyncIterable<string> {
  const { MODEL_NAME: model = '', MODEL_TIMEOUT } = settings();
  const client = await modelClient();
  const stopping = new AbortController();
  const silence = setTimeout(() => stopping.abort(), MODEL_TIMEOUT * second);
  let [length, isWhole] = [0, false];
  try {
    const chunks = await client.chat.completions.create(
      { model, messages, stream: true },
      { signal: stopping.signal },
    );
    for await (const { choices } of chunks) {
      const [{ delta, finish_reason: ending } = { delta: undefined, finish_reason: null }] = choices;
      const text = delta?.content ?? '';
      // A model that thinks first sends pieces with no text, and is not silent.
      silence.refresh();
      length += text.length;
      if (length > longest) break;
      isWhole ||= ending === 'stop';
      if (text) yield text.replaceAll('\0', '');
    }
    if (!isWhole) throw new ModelFailure(502, 'The AI’s reply was cut off.');
  } catch (error) {
    throw explained(error, stopping.signal.aborted);
  } finally {
    clearTimeout(silence);
    stopping.abort();
  }
}

export async function checkModel(): Promise<void> {
  const client = await modelClient();
  await client.chat.completions.create({
    model: settings().MODEL_NAME ?? '',
    messages: [{ role: 'user', content: 'Reply with the word "ready".' }],
  });
}

async function modelClient(): Promise<OpenAI> {
  const { OpenAI } = await import('openai');
  const { MODEL_URL, MODEL_API_KEY, MODEL_TIMEOUT } = settings();
  if (!MODEL_URL) throw new Error('No model is set.');
  // Whatever the SDK is not told, it takes from OpenAI's own environment variables.
  return new OpenAI({
    baseURL: MODEL_URL,
    apiKey: MODEL_API_KEY ?? 'none',
    organization: null,
    project: null,
    maxRetries: 0,
    timeout: MODEL_TIMEOUT * second,
    logLevel: 'off',
  });
}

function explained(error: unknown, isTimedOut: boolean): ModelFailure {
  const status = error instanceof Error && 'status' in error ? error.status : undefined;
  // Its message can quote what a student wrote.
  log.warn({ status, isTimedOut }, 'The model failed');
  if (isTimedOut) return new ModelFailure(504, 'The AI took too long to answer.');
  if (error instanceof ModelFailure) return error;
  return status === 429
    ? new ModelFailure(503, 'The AI is busy. Try again in a minute.')
    : new ModelFailure(502, 'The AI did not answer properly.');
}
