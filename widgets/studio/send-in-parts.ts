import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { editingApi } from '#shared/studio/editing-api.ts';
import { call, type Transfer } from '../runtime/api.ts';

const arrived = new WeakMap<File, string[]>();

/** Sends a large file a part at a time, and gives the parts' names. Trying again carries on where it stopped. */
export async function sendInParts(file: File, { signal, onUploadProgress }: Transfer): Promise<string[]> {
  const parts = arrived.get(file) ?? [];
  arrived.set(file, parts);
  for (let start = parts.length * limits.partBytes; start < file.size; start += limits.partBytes) {
    const { part } = await call(
      editingApi.uploadPart,
      { file: new File([file.slice(start, start + limits.partBytes)], 'part') },
      {
        signal,
        onUploadProgress: (event) =>
          onUploadProgress?.({ ...event, progress: Math.min(1, (start + event.loaded) / file.size) }),
      },
    );
    parts.push(part);
  }
  return parts;
}

export function sizeProblem({ size }: File, largest: number): string | null {
  if (size === 0) return 'This file is empty.';
  return size > largest ? `The file can be at most ${inMegabytes(largest)}.` : null;
}
