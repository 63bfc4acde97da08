import { minute, second } from '#shared/kit/dates.ts';

/** What a browser may report. The server decides the other kinds. */
export const reportedKinds = [
  'focus-lost',
  'focus-regained',
  'full-screen-entered',
  'full-screen-left',
  'paste',
] as const;

export const securityEventKinds = [
  ...reportedKinds,
  'device-changed',
  'snapshots-allowed',
  'snapshots-stopped',
] as const;

export type SecurityEventKind = (typeof securityEventKinds)[number];

/** What a summary counts. Coming back does not, and nor does any choice about snapshots. */
export const countedKinds: SecurityEventKind[] = [
  'focus-lost',
  'full-screen-left',
  'paste',
  'device-changed',
];

export const securityLimits = {
  eventsPerCall: 50,
  eventsPerScript: 1000,
  snapshotsPerScript: 300,
  snapshotEvery: minute,
  shortestSnapshotGap: 20 * second,
  snapshotSide: 800,
  snapshotDays: 30,
} as const;

export const focusCaveat =
  'A notification, a screen reader or choosing a file can take the focus without the student doing anything wrong.';
