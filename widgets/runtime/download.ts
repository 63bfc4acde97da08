import { minute } from '#shared/kit/dates.ts';
import type { Endpoint, InputOf } from '#shared/kit/endpoint.ts';
import { prepare, send } from './api.ts';

/** Saves the file that a call answers with, under the name that the server gave it unless there is another. */
export async function download<Call extends Endpoint>(
  endpoint: Call,
  input: InputOf<Call>,
  name?: string,
): Promise<void> {
  const { data, headers } = await send<Blob>(prepare(endpoint, input), 'blob');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(data);
  link.download = name ?? fileName(String(headers['content-disposition'] ?? ''));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), minute);
}

export function fileName(contentDisposition: string): string {
  const [, encoded] = /filename\*=utf-8''([^;]+)/i.exec(contentDisposition) ?? [];
  if (encoded) return decodeURIComponent(encoded);
  const [, quoted, bare] = /filename=(?:"((?:\\.|[^"\\])+)"|([^";\s]+))/i.exec(contentDisposition) ?? [];
  return quoted?.replace(/\\(.)/g, '$1') ?? bare ?? 'file.pdf';
}
