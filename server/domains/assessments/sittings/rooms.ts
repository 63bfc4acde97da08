export const rooms = {
  watchers: (sittingId: number): string => `watchers:${sittingId}`,
  candidates: (sittingId: number): string => `candidates:${sittingId}`,
  candidate: (responseId: number): string => `candidate:${responseId}`,
};
