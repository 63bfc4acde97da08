import { useEffect } from 'react';
import { Refusal } from '#shared/kit/errors.ts';
import { inMegabytes, limits } from '#shared/kit/limits.ts';
import { typeProblem } from '#shared/kit/uploads.ts';
import { createSignal, useSignal } from '../ui/signal.ts';
import { toast } from '../ui/toasts.tsx';
import type { Transfer } from './api.ts';

export interface Destination {
  /** Tells its uploads from those of any other on the page. */
  name: string;
  accepted: string[];
  /** Says why a file would be refused, for a destination that takes more than pictures and PDFs. */
  judge?: (file: File) => string | null;
  send: (file: File, transfer: Transfer) => Promise<void>;
}

export interface Upload {
  id: number;
  file: File;
  destination: Destination;
  stopper: AbortController;
  /** From 0 to 1. */
  progress: number;
  failure: { message: string; canRetry: boolean } | null;
}

// Kept outside React, so that a file carries on when its uploader leaves the screen.
const uploads = createSignal<Upload[]>([]);
const onScreen = new Set<string>();
let lastId = 0;
let queue = Promise.resolve();

/** The page's files that are on their way or have failed. */
export function useUnsentUploads(): Upload[] {
  return useSignal(uploads);
}

/** For the uploader that shows them. While there is none, a failure becomes a toast. */
export function useShownUploads({ name }: Destination): Upload[] {
  useEffect(() => {
    onScreen.add(name);
    return () => void onScreen.delete(name);
  }, [name]);
  return useUnsentUploads().filter(({ destination }) => destination.name === name);
}

export function startUpload(file: File, destination: Destination): void {
  const problem = destination.judge ? destination.judge(file) : problemWith(file, destination);
  const failure = problem ? { message: problem, canRetry: false } : null;
  const upload = { id: ++lastId, file, destination, stopper: new AbortController(), progress: 0, failure };
  uploads.set([...uploads.get(), upload]);
  addEventListener('beforeunload', warnOfUnsent);
  addEventListener('online', retryAll);
  if (!failure) takeTurn(upload);
}

export function retryUpload(upload: Upload): void {
  change(upload, { progress: 0, failure: null });
  takeTurn(upload);
}

export function dropUpload({ id, stopper }: Upload): void {
  stopper.abort();
  uploads.set(uploads.get().filter((upload) => upload.id !== id));
}

/** Saves a long upload that could only be refused. The server has the last word, and goes by the content. */
function problemWith({ size, type }: File, { accepted }: Destination): string | null {
  if (size > limits.uploadBytes)
    return `A file can be at most ${inMegabytes(limits.uploadBytes)}. Add a smaller copy.`;
  return ['', 'application/octet-stream'].includes(type) ? null : typeProblem(type, accepted);
}

/** One at a time, so that they keep their order and leave room for the page's other calls. */
function takeTurn(upload: Upload): void {
  queue = queue.then(() => transfer(upload));
}

async function transfer(upload: Upload): Promise<void> {
  const { signal } = upload.stopper;
  try {
    await upload.destination.send(upload.file, {
      signal,
      onUploadProgress: ({ progress = 0 }) => change(upload, { progress }),
    });
    dropUpload(upload);
  } catch (error) {
    if (signal.aborted) return;
    change(upload, { failure: failureOf(error) });
    if (!onScreen.has(upload.destination.name)) toast(`${upload.file.name} was not added.`, 'error');
  }
}

function failureOf(error: unknown): Upload['failure'] {
  if (error instanceof Refusal && error.status < 500 && error.message)
    return { message: error.message, canRetry: ![413, 422].includes(error.status) };
  return { message: 'This did not arrive. Check your connection and try again.', canRetry: true };
}

function change({ id }: Upload, changes: Partial<Upload>): void {
  uploads.set(uploads.get().map((upload) => (upload.id === id ? { ...upload, ...changes } : upload)));
}

function retryAll(): void {
  for (const upload of uploads.get()) if (upload.failure?.canRetry) retryUpload(upload);
}

function warnOfUnsent(event: BeforeUnloadEvent): void {
  if (uploads.get().some(({ failure }) => !failure || failure.canRetry)) event.preventDefault();
}
