import fs from 'node:fs';

export function titleOf(processId: number) {
  return read(`/proc/${processId}/cmdline`);
}

export function parentOf(processId: number) {
  return Number(/^PPid:\s+(\d+)/m.exec(read(`/proc/${processId}/status`))?.[1]);
}

export function peakMegabytes(processId: number) {
  return Number(/^VmHWM:\s+(\d+)/m.exec(read(`/proc/${processId}/status`))?.[1]) / 1024;
}

/** Returns how to read the CPU milliseconds that a process, its threads and its children have used since. */
export function startCpuMeter(processId: number) {
  const before = nanosecondsByThread(processId);
  return () =>
    [...nanosecondsByThread(processId)].reduce(
      (sum, [thread, nanoseconds]) => sum + (nanoseconds - (before.get(thread) ?? 0)) / 1e6,
      0,
    );
}

/** `schedstat` counts nanoseconds, where `stat` rounds each process to a hundredth of a second. */
function nanosecondsByThread(processId: number) {
  const children = idsIn('/proc').filter((id) => parentOf(id) === processId);
  const files = [processId, ...children].flatMap((id) =>
    idsIn(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}/schedstat`),
  );
  const readings = files.map((file) => [file, Number.parseInt(read(file))] as const);
  return new Map(readings.filter(([, nanoseconds]) => nanoseconds > 0));
}

// A process can end between being listed and being read.
function idsIn(folder: string) {
  try {
    return fs.readdirSync(folder).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

function read(file: string) {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch {
    return '';
  }
}
