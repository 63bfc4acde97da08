import {
  notifyManager,
  QueryClient,
  useMutation,
  type UseMutationOptions,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
import type { Endpoint, InputOf, OutputOf } from '#shared/kit/endpoint.ts';
import { toast } from '../ui/toasts.tsx';
import { call, failureMessage } from './api.ts';

// With its usual timer, a box that saves as it is ticked would spring back for a moment first.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: false,
      staleTime: Infinity,
      refetchOnMount: true,
      refetchOnWindowFocus: false,
      networkMode: 'always',
    },
    // Offline, a change fails at once and says so, rather than waiting unseen.
    mutations: { networkMode: 'always' },
  },
});

/** The paths whose first data is out of date, even for a query that has not been mounted yet. */
const refreshed = new Set<string>();

/** Reads a call. With `firstData` from the page, it makes no request until it is refreshed. */
export function useCall<Call extends Endpoint>(
  endpoint: Call,
  input: InputOf<Call>,
  firstData?: OutputOf<Call>,
): UseQueryResult<OutputOf<Call>> {
  return useQuery({
    queryKey: [endpoint.path, input],
    queryFn: () => call(endpoint, input),
    initialData: refreshed.has(endpoint.path) ? undefined : firstData,
  });
}

export function refresh(...endpoints: Endpoint[]): void {
  for (const { path } of endpoints) {
    refreshed.add(path);
    void queryClient.invalidateQueries({ queryKey: [path] });
  }
}

/** Ignores a repeat of what is already on its way. A double click comes before React has marked the button busy. */
export function useSingleMutation<Result, Input>(
  options: UseMutationOptions<Result, Error, Input>,
): UseMutationResult<Result, Error, Input> {
  const mutation = useMutation(options);
  const onTheirWay = useRef(new Set<string>());

  function mutate(input: Input): void {
    const key = JSON.stringify([input]);
    if (onTheirWay.current.has(key)) return;
    onTheirWay.current.add(key);
    void Promise.allSettled([mutation.mutateAsync(input)]).then(() => onTheirWay.current.delete(key));
  }

  return { ...mutation, mutate: mutate as typeof mutation.mutate };
}

/** A change made by a button. A failure becomes a toast. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  onSuccess?: (result: Result, input: Input) => void,
  failure?: string,
): UseMutationResult<Result, Error, Input> {
  return useSingleMutation({
    mutationFn: act,
    onSuccess,
    onError: (error) => toast(failureMessage(error, failure), 'error'),
  });
}
