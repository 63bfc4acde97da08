import type { Endpoint, InputOf, OutputOf } from '#shared/kit/endpoint.ts';
import { prepare, send } from './api.ts';

type ItemOf<Call extends Endpoint> = OutputOf<Call> extends AsyncIterable<infer Item> ? Item : never;

/** Makes a call whose answer is a stream, and gives each item as it arrives. */
export async function* listen<Call extends Endpoint>(
  endpoint: Call,
  input: InputOf<Call>,
): AsyncIterable<ItemOf<Call>> {
  const { data } = await send<ReadableStream<BufferSource>>(prepare(endpoint, input), 'stream');
  const reader = data.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (unfinished + read.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line) as ItemOf<Call>;
  }
}
