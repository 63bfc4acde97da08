import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { markingApi } from '#shared/assessments/marking-api.ts';
import type { MarkingOverview } from '#shared/assessments/marking-schemas.ts';
import type { Endpoint, InputOf, OutputOf } from '#shared/kit/endpoint.ts';
import { call } from '../../runtime/api.ts';
import { refresh, useAction, useCall } from '../../runtime/queries.ts';
import { finishAutosaves } from '../../runtime/use-autosave.ts';
import type { Bank } from '../annotations/note-dialog.tsx';

export interface MarkingProps {
  overview: MarkingOverview;
  /** The script's name, or a stand-in while names are hidden. */
  nameOf: (responseId: number) => string;
  /** Sorts scripts as the class is listed, or by their stand-ins, since that order would give names away. */
  inOrder: (one: { responseId: number }, other: { responseId: number }) => number;
}

/** Reads marks only after those on their way are saved, and keeps no copy that could go stale. */
export function useFreshMarks<Call extends Endpoint>(
  endpoint: Call,
  input: InputOf<Call>,
): UseQueryResult<OutputOf<Call>> {
  return useQuery({
    queryKey: [endpoint.path, input],
    queryFn: () => finishAutosaves().then(() => call(endpoint, input)),
    gcTime: 0,
  });
}

export function marksChanged(): void {
  refresh(markingApi.overview);
}

export function useBank(): Bank {
  const { data: comments = [] } = useCall(markingApi.comments, {});
  const adding = useAction(
    ({ type, text }: Bank['comments'][number]) => call(markingApi.bankComment, { type, text }),
    () => refresh(markingApi.comments),
  );
  return { comments: comments.map(({ type, text }) => ({ type, text })), add: adding.mutate };
}
